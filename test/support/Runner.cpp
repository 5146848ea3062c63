#include "support/Runner.h"

#include "support/Product.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"
#include <stdexcept>

namespace lifecycle::test {

unsigned RunnerResult::count(llvm::StringRef Noun) const {
  const llvm::Regex Closing(" ([0-9]+) " + Noun.str() + "[^\n]*\n$");
  llvm::SmallVector<llvm::StringRef> Groups;
  if (!Closing.match(Err, &Groups))
    throw std::runtime_error("the closing line lacks '" + Noun.str() + "':\n" +
                             Err);
  return std::stoul(Groups[1].str());
}

RunnerResult runRunner(const std::string &Directory, const Command &Arguments,
                       llvm::StringRef Root) {
  Command Whole = {"env", "-C", Directory, runnerPath()};
  llvm::append_range(Whole, Arguments);
  const ProcessResult Result = run(Whole);
  return {Result, parseFindings(Result.Out, Root)};
}

std::vector<Finding> lintWithRunner(const ScratchProject &Project) {
  const RunnerResult Result = runRunner(Project.root(), {}, Project.root());
  if (Result.ExitCode != (Result.Findings.empty() ? 0 : 1))
    throw std::runtime_error("lifecycle-tidy: exit code " +
                             std::to_string(Result.ExitCode) + "\n" +
                             Result.output());
  return Result.Findings;
}

} // namespace lifecycle::test
