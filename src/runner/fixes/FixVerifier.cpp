#include "runner/fixes/FixVerifier.h"
#include "report/Identity.h"
#include "runner/Messages.h"
#include "runner/fixes/ApplyEdits.h"
#include "runner/fixes/EditableFiles.h"
#include "support/Threads.h"
#include "support/WholeFile.h"
#include <set>

namespace lifecycle {

namespace {

using Fixes = llvm::ArrayRef<const Finding *>;

class FixVerifier {
public:
  FixVerifier(llvm::ArrayRef<Finding> Before, const ProjectLoader &Loaded,
              SourceTexts &Texts, unsigned Threads)
      : Before(Before), Loaded(Loaded), Texts(Texts), Threads(Threads) {}

  /// Accepts all of \p Tried if they work together, or else tries each half.
  llvm::Error accept(Fixes Tried);

  std::vector<const Finding *> Accepted;

private:
  /// Each returns why the fixes must not be written, or an empty string.
  llvm::Expected<std::string> findObjection(Fixes Tried) const;
  std::string findCompileError(const ProjectLoader &Revised) const;
  std::string findWrongFinding(Fixes Tried,
                               llvm::ArrayRef<Finding> After) const;

  llvm::ArrayRef<Finding> Before;
  const ProjectLoader &Loaded;
  SourceTexts &Texts;
  unsigned Threads;
};

} // namespace

static void warnOfDropped(const Finding &Found, const llvm::Twine &Why,
                          SourceTexts &Texts) {
  warn() << Found.At.File << ':' << Texts.locate(Found.At).Line
         << ": the fix is dropped, as it " << Why << '\n';
}

std::string FixVerifier::findCompileError(const ProjectLoader &Revised) const {
  if (Loaded.Read &&
      Revised.Read->Functions.broken() > Loaded.Read->Functions.broken())
    return "would not compile";
  std::set<Job> DidParse;
  for (const Source &Next : Loaded.Sources)
    if (Next.Parsed.Errors.empty())
      DidParse.insert(Next.Work);
  std::vector<const Source *> Touched;
  for (const Source &Next : Revised.Sources)
    if (Next.readsAny(Revised.Project.Unsaved) && DidParse.contains(Next.Work))
      Touched.push_back(&Next);

  // Compile fully, since the parse for facts skips the libraries' templates.
  std::vector<std::string> Errors(Touched.size());
  forEachInParallel(Touched.size(), Threads, [&](size_t I, unsigned) {
    const Source &Next = *Touched[I];
    Errors[I] = Next.Parsed.Errors;
    if (Errors[I].empty())
      if (std::string Full = compile(Next.Work, Revised.Project);
          !Full.empty() && compile(Next.Work, Loaded.Project).empty())
        Errors[I] = std::move(Full);
  });
  const auto First = llvm::find_if(
      Errors, [](const std::string &Text) { return !Text.empty(); });
  return First == Errors.end()
             ? ""
             : "would not compile: " + First->substr(0, First->find('\n'));
}

std::string FixVerifier::findWrongFinding(Fixes Tried,
                                          llvm::ArrayRef<Finding> After) const {
  std::map<Identity, int> Allowed;
  for (const Finding &Old : Before)
    ++Allowed[identify(Old, Texts)];
  for (const Finding *Fixed : Tried)
    --Allowed[identify(*Fixed, Texts)];
  for (const Finding &Left : After) {
    const Identity Is = identify(Left, Texts);
    if (--Allowed[Is] >= 0)
      continue;
    const bool WasFixed = llvm::any_of(Tried, [&](const Finding *Fixed) {
      return identify(*Fixed, Texts) == Is;
    });
    return (WasFixed ? "would leave a finding: " : "would add a finding: ") +
           Left.Message;
  }
  return "";
}

llvm::Expected<std::string> FixVerifier::findObjection(Fixes Tried) const {
  llvm::Expected<Drafts> Edited = draftFixes(Tried, Loaded);
  if (!Edited)
    return Edited.takeError();
  auto Revised = Loaded.revise(std::move(*Edited));
  if (!Revised)
    return "would not compile: " + llvm::toString(Revised.takeError());
  if (std::string Error = findCompileError(**Revised); !Error.empty())
    return Error;
  ProjectAnalysis Analysis(**Revised, Threads, /*ShowsAll=*/true);
  llvm::Expected<ShownResults> After = Analysis.review();
  if (!After)
    return After.takeError();
  return findWrongFinding(Tried, After->Findings);
}

llvm::Error FixVerifier::accept(Fixes Tried) {
  if (Tried.empty())
    return llvm::Error::success();
  std::vector<const Finding *> Together = Accepted;
  llvm::append_range(Together, Tried);
  llvm::Expected<std::string> Objection = findObjection(Together);
  if (!Objection)
    return Objection.takeError();
  if (Objection->empty()) {
    Accepted = std::move(Together);
  } else if (Tried.size() == 1) {
    warnOfDropped(*Tried.front(), *Objection, Texts);
  } else {
    if (llvm::Error Problem = accept(Tried.take_front(Tried.size() / 2)))
      return Problem;
    return accept(Tried.drop_front(Tried.size() / 2));
  }
  return llvm::Error::success();
}

/// The findings that have a fix, all of whose files may be written.
static std::vector<const Finding *>
findPermittedFixes(llvm::ArrayRef<Finding> Findings,
                   const ProjectLoader &Loaded, SourceTexts &Texts) {
  EditableFiles Files(Loaded);
  std::vector<const Finding *> Permitted;
  for (const Finding &Found : Findings) {
    const auto IsPermitted = [&](const Edit &E) {
      const StringRef Why = Files.findObjection(E.At.File);
      if (!Why.empty())
        warnOfDropped(Found,
                      "would edit " + realPath(E.At.File) + ", which " + Why,
                      Texts);
      return Why.empty();
    };
    if (!Found.Edits.empty() && llvm::all_of(Found.Edits, IsPermitted))
      Permitted.push_back(&Found);
  }
  return Permitted;
}

llvm::Expected<size_t> applySafeFixes(llvm::ArrayRef<Finding> Wanted,
                                      const ProjectLoader &Loaded,
                                      SourceTexts &Texts, unsigned Threads) {
  const std::vector<const Finding *> Candidates =
      findCompatibleFixes(findPermittedFixes(Wanted, Loaded, Texts));
  if (Candidates.empty())
    return 0;
  ProjectAnalysis Analysis(Loaded, Threads, /*ShowsAll=*/true);
  llvm::Expected<ShownResults> Before = Analysis.review();
  if (!Before)
    return Before.takeError();
  FixVerifier Verifier(Before->Findings, Loaded, Texts, Threads);
  if (llvm::Error Problem = Verifier.accept(Candidates))
    return Problem;
  llvm::Expected<Drafts> Edited = draftFixes(Verifier.Accepted, Loaded);
  if (!Edited)
    return Edited.takeError();
  if (llvm::Error Problem = replaceFiles(*Edited))
    return Problem;
  return Verifier.Accepted.size();
}

} // namespace lifecycle
