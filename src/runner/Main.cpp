#include "runner/Messages.h"
#include "runner/Outcome.h"
#include "runner/Verify.h"
#include "support/Failure.h"
#include "support/Threads.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace lifecycle {
namespace {

enum ExitStatus : uint8_t { Clean = 0, Findings = 1, CouldNotAnalyse = 2 };

/// The closing line, and the verdict on the files that did not parse.
ExitStatus conclude(const Survey &Taken, const Outcome &Result) {
  llvm::outs().flush();
  if (Taken.hasFailed())
    complain() << counted(Taken.failures(), "file")
               << " did not parse; mend the errors above, build the generated "
                  "headers first, or pass --allow-parse-errors\n";
  tell() << counted(Taken.Sources.size(), "file") << ", ";
  if (Taken.failures() != 0)
    llvm::errs() << Taken.failures() << " not parsed, ";
  llvm::errs() << Result.Summary << ", "
               << counted(Taken.cacheHits(), "cache hit") << '\n';
  if (Taken.hasFailed())
    return CouldNotAnalyse;
  return Result.HasFindings ? Findings : Clean;
}

/// It lies in the same place in a build directory and in an installation.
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

llvm::Expected<Outcome> judge(const Request &Asked, Survey &Taken,
                              std::vector<Identity> Baseline) {
  if (Asked.OnlyShard)
    return Outcome{"cached and not judged"};
  if (Asked.VerifyConfig)
    return verifyConfiguration(Asked, Taken);
  Judgement Judge(Taken, Asked.Threads);
  if (!Asked.Explain.empty())
    return explainClass(Asked, Taken, Judge);
  if (!Asked.NewBaseline.empty())
    return recordBaseline(Asked, Taken, Judge);
  return report(Asked, Taken, Judge, std::move(Baseline));
}

llvm::Expected<ExitStatus> run(llvm::ArrayRef<const char *> Arguments) {
  llvm::Expected<Request> Asked = parseCommandLine(Arguments);
  if (!Asked)
    return Asked.takeError();
  if (Asked->PrintPluginPath)
    return printPluginPath(Arguments.front());
  // Before the long part, so that a wrong path fails at once.
  auto Baseline = loadBaseline(Asked->Baseline);
  if (!Baseline)
    return Baseline.takeError();
  auto Taken = Survey::take(*Asked);
  if (!Taken)
    return Taken.takeError();
  llvm::Expected<Outcome> Result = judge(*Asked, **Taken, std::move(*Baseline));
  if (!Result)
    return Result.takeError();
  return conclude(**Taken, *Result);
}

} // namespace
} // namespace lifecycle

int main(int Count, const char **Arguments) {
  using namespace lifecycle;
  ExitStatus Status = CouldNotAnalyse;
  // For the large stack.
  forEachInParallel(1, 1, [&](size_t, unsigned) {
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
