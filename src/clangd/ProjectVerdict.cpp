#include "clangd/ProjectVerdict.h"

#include "report/Baseline.h"
#include "report/Text.h"
#include "runner/project/ProjectAnalysis.h"

namespace lifecycle {

using FindingsUser = llvm::function_ref<void(
    llvm::ArrayRef<Finding>, const ProjectLoader &, SourceTexts &)>;

static llvm::Error withFindings(const Request &Asked, Drafts Unsaved,
                                llvm::raw_ostream &Log, FindingsUser Use) {
  auto Loaded = ProjectLoader::load(Asked, Log, std::move(Unsaved));
  if (!Loaded)
    return Loaded.takeError();
  auto Baseline = (*Loaded)->Config->loadBaselines();
  if (!Baseline)
    return Baseline.takeError();
  ProjectAnalysis Analysis(**Loaded, Asked.Threads);
  llvm::Expected<ShownResults> Found = Analysis.review();
  if (!Found)
    return Found.takeError();
  subtractBaseline(*Baseline, Found->Findings, Found->Statuses, Analysis.Texts);
  std::erase_if(Found->Findings,
                [&](const Finding &F) { return !(*Loaded)->isWanted(F); });
  Use(Found->Findings, **Loaded, Analysis.Texts);
  return llvm::Error::success();
}

static MarkedFinding mark(const Finding &Found, SourceTexts &Texts,
                          Drafts &Marked) {
  const auto Stretch = [&](Location At, size_t End, StringRef Text) {
    Mark New{realPath(At.File), At.Offset, End, asUtf8(Text)};
    Marked.try_emplace(New.File, Texts.contentOf(At.File));
    return New;
  };
  const auto Token = [&](Location At, StringRef Message) {
    return Stretch(At, Texts.endOfToken(At).Offset, Message);
  };
  MarkedFinding New{
      Found.Check.str(), Found.IsError, Token(Found.At, Found.Message), {}, {}};
  for (const Note &Next : Found.Notes)
    New.Notes.push_back(Token(Next.At, Next.Text));
  for (const Edit &Next : Found.Edits)
    New.Edits.push_back(
        Stretch(Next.At, Next.At.Offset + Next.Length, Next.Text));
  return New;
}

static llvm::StringSet<> findJudgedFiles(const ProjectLoader &Loaded) {
  llvm::StringSet<> Spelt;
  llvm::StringSet<> Real;
  for (const Source &Next : Loaded.Sources)
    for (const auto &Input : Next.Parsed.Inputs)
      if (Next.Parsed.Errors.empty() && Spelt.insert(Input.first).second)
        Real.insert(realPath(Input.first));
  return Real;
}

llvm::Expected<ProjectVerdict> judgeProject(const Request &Asked,
                                            Drafts Unsaved) {
  ProjectVerdict Verdict;
  const auto Keep = [&](llvm::ArrayRef<Finding> Findings,
                        const ProjectLoader &Loaded, SourceTexts &Texts) {
    for (const Finding &Found : Findings)
      Verdict.Findings.push_back(mark(Found, Texts, Verdict.Texts));
    Verdict.Judged = findJudgedFiles(Loaded);
  };
  llvm::raw_null_ostream Nobody;
  if (llvm::Error Problem =
          withFindings(Asked, std::move(Unsaved), Nobody, Keep))
    return Problem;
  return Verdict;
}

llvm::Error printFindings(const Request &Asked, llvm::raw_ostream &Out) {
  return withFindings(
      Asked, {}, llvm::errs(),
      [&](llvm::ArrayRef<Finding> Findings, const ProjectLoader &,
          SourceTexts &Texts) { printText(Findings, Texts, Out); });
}

} // namespace lifecycle
