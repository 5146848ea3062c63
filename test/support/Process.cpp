#include "support/Process.h"

#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include <stdexcept>

namespace lifecycle::test {

constexpr unsigned TimeoutSeconds = 900;
/// As ./dev sets it.
constexpr int SanitizerExitCode = 86;

[[noreturn]] static void fail(const Command &Arguments,
                              const std::string &Why) {
  throw std::runtime_error(llvm::join(Arguments, " ") + ": " + Why);
}

ProcessResult run(const Command &Arguments) {
  auto Program = llvm::sys::findProgramByName(Arguments.front());
  if (!Program)
    fail(Arguments, Program.getError().message());

  TemporaryDirectory Streams;
  std::string OutPath = Streams.path("out");
  std::string ErrPath = Streams.path("err");
  writeFile(OutPath, "");
  writeFile(ErrPath, "");

  std::vector<llvm::StringRef> Argv(Arguments.begin(), Arguments.end());
  std::string Error;
  int ExitCode = llvm::sys::ExecuteAndWait(
      *Program, Argv, /*Env=*/{},
      {llvm::StringRef(), llvm::StringRef(OutPath), llvm::StringRef(ErrPath)},
      TimeoutSeconds, /*MemoryLimit=*/0, &Error);

  ProcessResult Result{ExitCode, readFile(OutPath), readFile(ErrPath)};
  if (ExitCode < 0 || ExitCode == SanitizerExitCode)
    fail(Arguments, Error + "\n" + Result.output());
  return Result;
}

std::string runChecked(const Command &Arguments) {
  ProcessResult Result = run(Arguments);
  if (Result.ExitCode != 0)
    fail(Arguments, "exit code " + std::to_string(Result.ExitCode) + "\n" +
                        Result.output());
  return Result.Out;
}

} // namespace lifecycle::test
