#include "report/Baseline.h"
#include "report/CheckPages.h"
#include "runner/JobLimit.h"
#include "runner/Messages.h"
#include "runner/cli/CommandLine.h"
#include "runner/cli/Outcome.h"
#include "runner/cli/ReportOutput.h"
#include "runner/cli/VerifyConfig.h"
#include "runner/parse/PreambleServer.h"
#include "support/Failure.h"
#include "support/Nearest.h"
#include "support/Threads.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"

namespace lifecycle {
namespace {

enum ExitStatus : uint8_t { Clean = 0, Findings = 1, CouldNotAnalyse = 2 };

/// Prints the closing line and any parse failures, and returns the exit status.
ExitStatus conclude(const ProjectLoader &Loaded, const Outcome &Result) {
  llvm::outs().flush();
  if (Loaded.Read && !Loaded.Read->isEnough())
    complain() << "under half of the functions could be read; install the "
                  "missing headers, add flags with --extra-arg, or configure "
                  "the project and run without --no-build\n";
  if (Loaded.hasFailed() && Loaded.Gone != 0)
    complain() << "the database lists " << counted(Loaded.Gone, "source")
               << " that cannot be found or has no command; configure or build "
                  "the project "
                  "again, or pass --allow-parse-errors\n";
  if (Loaded.hasFailed() && Loaded.failures() != 0)
    complain() << counted(Loaded.failures(), "file")
               << " did not parse; fix the errors above, build the generated "
                  "headers first, or pass --allow-parse-errors\n";
  tell() << counted(Loaded.Sources.size(), "file") << ", ";
  if (Loaded.failures() != 0)
    llvm::errs() << Loaded.failures() << " not parsed, ";
  llvm::errs() << Result.Summary << ", "
               << counted(Loaded.cacheHits(), "cache hit") << Result.Coverage;
  if (Loaded.Read)
    llvm::errs() << "; " << Loaded.Read->summary();
  if (Loaded.OfOtherPlatforms != 0)
    llvm::errs() << "; " << counted(Loaded.OfOtherPlatforms, "source")
                 << " for other platforms skipped";
  if (!Loaded.Skipped.empty())
    llvm::errs() << "; " << counted(Loaded.Skipped.size(), "file")
                 << " skipped";
  if (Loaded.unchecked() != 0)
    llvm::errs() << "; " << counted(Loaded.unchecked(), "file")
                 << " with no check enabled";
  llvm::errs() << '\n';
  if (Loaded.hasFailed())
    return CouldNotAnalyse;
  return Result.Fails ? Findings : Clean;
}

/// The plugin has the same relative path in a build tree and an installation.
llvm::Expected<ExitStatus> printPluginPath(const char *Program) {
  const std::string Self = llvm::sys::fs::getMainExecutable(Program, nullptr);
  const std::string Path = absolutePath("../lib/liblifecycle-tidy.so",
                                        llvm::sys::path::parent_path(Self));
  if (!llvm::sys::fs::exists(Path))
    return failure("the plugin is not at " + Path +
                   "; build or install it with this program");
  llvm::outs() << Path << '\n';
  return Clean;
}

ExitStatus listChecks() {
  constexpr unsigned NameWidth = 33;
  for (const Check &Next : allChecks())
    llvm::outs() << llvm::left_justify(Next.Name, NameWidth) << Next.Summary
                 << '\n';
  return Clean;
}

llvm::Expected<ExitStatus> explainCheck(StringRef Name) {
  if (const std::string Page = pageOf(Name); !Page.empty()) {
    llvm::outs() << Page;
    return Clean;
  }
  NearestName Nearest;
  for (const Check &Next : allChecks())
    Nearest.consider(Name, Next.Name);
  return failure("--list-checks has no check '" + Name + "'" +
                 didYouMean(Nearest.best()));
}

llvm::Expected<Outcome> judge(const Request &Asked, ProjectLoader &Loaded,
                              std::vector<Identity> Baseline) {
  if (Asked.OnlyShard)
    return Outcome{"cached and not judged"};
  if (Asked.Baseline.empty() && Asked.NewBaseline.empty() &&
      Asked.Explain.empty())
    if (llvm::Error Problem = Loaded.Config->loadBaselines().moveInto(Baseline))
      return Problem;
  if (Asked.VerifyConfig)
    return verifyConfiguration(Asked, Loaded);
  ProjectAnalysis &Analysis = *new ProjectAnalysis(Loaded, Asked.Threads);
  // The process is about to end, so freeing each fact would only waste time.
  llvm::BuryPointer(&Analysis);
  if (!Asked.Explain.empty())
    return explainClass(Asked, Loaded, Analysis);
  if (!Asked.NewBaseline.empty())
    return recordBaseline(Asked, Loaded, Analysis);
  std::optional<MergeBase> Base;
  if (!Asked.Since.empty())
    if (llvm::Error Problem =
            MergeBase::find(Loaded.Project.root(), Asked.Since).moveInto(Base))
      return Problem;
  return report(Asked, Loaded, Analysis, std::move(Baseline),
                Base ? &*Base : nullptr);
}

bool showProgress(size_t Begun, size_t Total, StringRef File) {
  constexpr llvm::StringLiteral ClearLine = "\r\033[K";
  constexpr size_t LongestName = 60;
  llvm::errs() << ClearLine << '[' << Begun << '/' << Total << "] "
               << llvm::sys::path::filename(File).take_front(LongestName);
  if (Begun == Total)
    llvm::errs() << ClearLine;
  return true;
}

llvm::Expected<ExitStatus> analyse(const Request &Asked) {
  // Load this before the slow parsing, so that a wrong path fails at once.
  auto Baseline = loadBaseline(Asked.Baseline);
  if (!Baseline)
    return Baseline.takeError();
  auto Loaded = ProjectLoader::load(Asked, llvm::errs());
  if (!Loaded)
    return Loaded.takeError();
  llvm::Expected<Outcome> Result = judge(Asked, **Loaded, std::move(*Baseline));
  if (!Result)
    return Result.takeError();
  return conclude(**Loaded, *Result);
}

llvm::Expected<ExitStatus> run(llvm::ArrayRef<const char *> Arguments) {
  llvm::Expected<Request> Asked = parseCommandLine(Arguments);
  if (!Asked)
    return Asked.takeError();
  if (Asked->PrintPluginPath)
    return printPluginPath(Arguments.front());
  if (Asked->ListChecks)
    return listChecks();
  // Is it a check's name? A class name has no hyphen, but a file name may.
  if (StringRef(Asked->Explain).split('-').first == "lifecycle" &&
      StringRef(Asked->Explain).contains('-') &&
      !StringRef(Asked->Explain).contains('.'))
    return explainCheck(Asked->Explain);
  if (llvm::errs().is_displayed())
    Asked->Observer = showProgress;
  if (const unsigned Jobs = affordableJobs(Asked->Threads);
      Jobs < std::exchange(Asked->Threads, Jobs))
    tell() << "memory is short; running " << counted(Jobs, "job")
           << " at once\n";

  llvm::Expected<ExitStatus> Status = analyse(*Asked);
  if (Status)
    return Status;
  const std::string Problem = llvm::toString(Status.takeError());
  writeFailureReport(*Asked, Problem);
  return failure(Problem);
}

} // namespace
} // namespace lifecycle

int main(int Count, const char **Arguments) {
  using namespace lifecycle;
  servePreambleIfAsked(Arguments[0]);
  if (llvm::Error Problem = requireAddressSpace()) {
    complain() << llvm::toString(std::move(Problem)) << '\n';
    return CouldNotAnalyse;
  }
  ExitStatus Status = CouldNotAnalyse;
  onLargeStack([&] {
    if (llvm::Error Problem =
            run({Arguments, Arguments + Count}).moveInto(Status))
      complain() << llvm::toString(std::move(Problem)) << '\n';
  });
  if (llvm::outs().has_error()) {
    complain() << "cannot write to stdout: " << llvm::outs().error().message()
               << '\n';
    llvm::outs().clear_error();
    return CouldNotAnalyse;
  }
  return Status;
}
