#include "runner/project/MergeBase.h"
#include "runner/Git.h"
#include "runner/Messages.h"
#include "runner/project/ProjectAnalysis.h"
#include "support/Failure.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

static llvm::Expected<std::string> askGit(StringRef Directory,
                                          llvm::ArrayRef<StringRef> Arguments,
                                          const llvm::Twine &Failure) {
  llvm::Expected<std::string> Line =
      runGit(Directory, Arguments, "--since: " + Failure);
  if (Line)
    *Line = StringRef(*Line).rtrim('\n').str();
  return Line;
}

llvm::Expected<MergeBase> MergeBase::find(StringRef Directory, StringRef Ref) {
  MergeBase Found;
  if (llvm::Error Problem = askGit(Directory, {"rev-parse", "--show-toplevel"},
                                   Directory + " is in no Git repository")
                                .moveInto(Found.Top))
    return Problem;
  llvm::Expected<std::string> IsShallow =
      askGit(Found.Top, {"rev-parse", "--is-shallow-repository"},
             "cannot read the repository");
  if (!IsShallow)
    return IsShallow.takeError();
  const StringRef Hint =
      *IsShallow == "true" ? "; this is a shallow clone, so run 'git fetch "
                             "--unshallow', or check out with 'fetch-depth: 0'"
                           : "";
  llvm::Expected<std::string> Other =
      askGit(Found.Top,
             {"rev-parse", "--verify", "--quiet", "--end-of-options",
              (Ref + "^{commit}").str()},
             "Git knows no commit '" + Ref + "'" + Hint);
  if (!Other)
    return Other.takeError();
  if (llvm::Error Problem =
          askGit(Found.Top, {"merge-base", *Other, "HEAD"},
                 "HEAD and '" + Ref + "' have no commit in common" + Hint)
              .moveInto(Found.Commit))
    return Problem;
  return Found;
}

llvm::Expected<Drafts> MergeBase::readOldTexts(const ProjectLoader &Now) const {
  llvm::StringSet<> Spelt;
  llvm::StringSet<> IsRead;
  for (const Source &Next : Now.Sources)
    for (const auto &Input : Next.Parsed.Inputs)
      if (Spelt.insert(Input.first).second)
        IsRead.insert(realPath(Input.first));

  // Each record is a status and a path; a rename has the old path and the new.
  llvm::Expected<std::string> Changes =
      runGit(Top,
             {"diff", "--name-status", "-z", "--find-renames", "--no-ext-diff",
              "--ignore-submodules", Commit, "--"},
             "--since: cannot compare with the merge base");
  if (!Changes)
    return Changes.takeError();
  Drafts Old;
  llvm::SmallVector<StringRef> Fields;
  llvm::SplitString(*Changes, Fields, StringRef("\0", 1));
  for (size_t I = 0; I + 1 < Fields.size();) {
    const char Status = Fields[I++].front();
    const StringRef Before = Fields[I++];
    const std::string After =
        realPath(absolutePath(Status == 'R' ? Fields[I++] : Before, Top));
    // The old sources may include a header that is gone.
    const bool IsNeeded =
        (Status == 'D' || Status == 'R') && hasHeaderExtension(Before);
    if (!IsRead.contains(After) && !IsNeeded)
      continue;
    llvm::Expected<std::string> Text =
        Status == 'A'
            ? llvm::Expected<std::string>("")
            : runGit(Top, {"cat-file", "blob", (Commit + ":" + Before).str()},
                     "--since: cannot read the old " + Before);
    if (!Text)
      return Text.takeError();
    Old[After] = *Text;
    if (IsNeeded)
      Old.try_emplace(absolutePath(Before, Top), *Text);
  }

  llvm::Expected<std::string> Untracked =
      runGit(Top, {"ls-files", "-z", "--others", "--exclude-standard"},
             "--since: cannot list the new files");
  if (!Untracked)
    return Untracked.takeError();
  for (const StringRef Path : llvm::split(*Untracked, '\0'))
    if (const std::string File = realPath(absolutePath(Path, Top));
        IsRead.contains(File) && !Now.Project.mayBeGenerated(File))
      Old.try_emplace(File, "");
  return Old;
}

llvm::Expected<std::vector<Identity>>
MergeBase::findings(const ProjectLoader &Now, unsigned Threads) const {
  llvm::Expected<Drafts> Old = readOldTexts(Now);
  if (!Old)
    return Old.takeError();
  auto Then = Now.revise(std::move(*Old));
  if (!Then)
    return failure("--since: cannot analyse the merge base: " +
                   llvm::toString(Then.takeError()));
  if ((*Then)->failures() > Now.failures())
    warn() << counted((*Then)->failures() - Now.failures(), "file")
           << " of the merge base did not parse with today's flags; all "
              "findings there count as new\n";
  ProjectAnalysis Analysis(**Then, Threads);
  llvm::Expected<ShownResults> Found = Analysis.review();
  if (!Found)
    return Found.takeError();
  std::vector<Identity> All;
  for (const Finding &Next : Found->Findings)
    All.push_back(identify(Next, Analysis.Texts));
  return All;
}

} // namespace lifecycle
