// clangd, linked with the lifecycle checks: the stock one cannot load a plugin.
#include "clang-tidy/ClangTidyOptions.h"
#include "clangd/Relay.h"
#include "driver/Checks.h"
#include "runner/JobLimit.h"
#include "runner/Messages.h"
#include "runner/parse/BuiltinHeaders.h"
#include "runner/parse/PreambleServer.h"
#include "runner/project/Database.h"
#include "support/Paths.h"
#include "support/Threads.h"
#include "tidy/Deferral.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"
#include <array>
#include <fcntl.h>
#include <optional>
#include <unistd.h>

// clangd's libraries are installed without their headers.
namespace clang::clangd {
int clangdMain(int Argc, char **Argv);
} // namespace clang::clangd

namespace lifecycle {

// clangd runs only the checks on its list of fast ones, unless a setting also
// enables the user's slow checks. The linker's --wrap redirects that test here.
std::optional<bool>
isFastInClangd(llvm::StringRef Name) asm("__real_" LIFECYCLE_FAST_CHECK_SYMBOL);
std::optional<bool>
isFast(llvm::StringRef Name) asm("__wrap_" LIFECYCLE_FAST_CHECK_SYMBOL);

std::optional<bool> isFast(llvm::StringRef Name) {
  if (llvm::any_of(allChecks(), [&](const Check &C) { return C.Name == Name; }))
    return true;
  return isFastInClangd(Name);
}

// As in the runner, the checks are on unless the configuration turns them off.
// They are added in clangd's last options provider, because an earlier provider
// enables clangd's default checks only if no other checks are set.
using TidyProvider = llvm::unique_function<void(clang::tidy::ClangTidyOptions &,
                                                llvm::StringRef) const>;
TidyProvider lastOptionsOfClangd(llvm::ArrayRef<std::string> Unusable) asm(
    "__real_" LIFECYCLE_LAST_OPTIONS_SYMBOL);
TidyProvider lastOptions(llvm::ArrayRef<std::string> Unusable) asm(
    "__wrap_" LIFECYCLE_LAST_OPTIONS_SYMBOL);

TidyProvider lastOptions(llvm::ArrayRef<std::string> Unusable) {
  return [AddOwn = lastOptionsOfClangd(Unusable)](
             clang::tidy::ClangTidyOptions &Options, llvm::StringRef File) {
    AddOwn(Options, File);
    Options.Checks = "lifecycle-*," + Options.Checks.value_or("");
  };
}

static llvm::cl::opt<std::string> &clangdFlag(StringRef Name) {
  return *static_cast<llvm::cl::opt<std::string> *>(
      llvm::cl::getRegisteredOptions().lookup(Name));
}

namespace {

/// Looked up early, since clangd unregisters its flags after parsing them.
struct Flags {
  const std::string &CheckedFile = clangdFlag("check");
  const std::string &Database = clangdFlag("compile-commands-dir");
};

} // namespace

/// clangd looks for the built-in headers beside its binary, which is elsewhere.
static void findBuiltinHeaders() {
  if (llvm::sys::fs::is_directory(resourceDirectory()))
    clangdFlag("resource-dir").setInitialValue(resourceDirectory());
}

/// False if a flag makes clangd speak something other than plain LSP, or use
/// paths that are not this machine's.
static bool needsRelay(llvm::ArrayRef<char *> Arguments) {
  static const llvm::StringSet<> Unrelayed{
      "check",       "h",        "help",          "help-hidden", "help-list",
      "input-style", "lit-test", "path-mappings", "version"};
  return llvm::none_of(Arguments, [](StringRef Argument) {
    return Argument.starts_with("-") &&
           Unrelayed.contains(Argument.ltrim('-').split('=').first);
  });
}

/// Runs clangd on a pair of pipes, in place of the standard streams.
[[noreturn]] static void serve(int Argc, char **Argv, const Flags &Given) {
  std::array<int, 2> ToClangd{};
  std::array<int, 2> FromClangd{};
  if (pipe2(ToClangd.data(), O_CLOEXEC) != 0 ||
      pipe2(FromClangd.data(), O_CLOEXEC) != 0)
    llvm::report_fatal_error("cannot make a pipe", /*gen_crash_diag=*/false);
  Channel Editor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0),
                 fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  Channel Clangd(FromClangd[0], ToClangd[1]);
  dup2(ToClangd[0], STDIN_FILENO);
  dup2(FromClangd[1], STDOUT_FILENO);
  close(ToClangd[0]);
  close(FromClangd[1]);

  Relay Between(Editor, Clangd);
  IsJudgedElsewhere = [&](StringRef File) {
    return Between.takeOver(File, Given.Database);
  };
  // Detached, because a thread blocked reading from the editor cannot be woken.
  std::thread([&] { Between.listenToEditor(); }).detach();
  std::thread Answers([&] { Between.listenToClangd(); });
  const int Status = clang::clangd::clangdMain(Argc, Argv);
  close(STDOUT_FILENO);
  Answers.join();
  // Exit without waiting for background parses.
  llvm::errs().flush();
  std::_Exit(Status);
}

static void printCheckedFile(const Flags &Given) {
  const std::string &File = Given.CheckedFile;
  Request Asked;
  Asked.Files = {File};
  Asked.Threads =
      affordableJobs(llvm::hardware_concurrency().compute_thread_count());
  Asked.DatabasePath = Given.Database;
  if (Asked.DatabasePath.empty())
    Asked.DatabasePath =
        Database::search(llvm::sys::path::parent_path(absolutePath(File)));
  if (Asked.DatabasePath.empty())
    Asked.Flags.emplace();
  onLargeStack([&] {
    if (llvm::Error Problem = printFindings(Asked, llvm::outs()))
      complain() << llvm::toString(std::move(Problem)) << '\n';
  });
}

} // namespace lifecycle

int main(int Argc, char **Argv) {
  using namespace lifecycle;
  servePreambleIfAsked(Argv[0]);
  findBuiltinHeaders();
  const Flags Given;
  if (needsRelay({Argv, Argv + Argc}))
    serve(Argc, Argv, Given);
  const int Status = clang::clangd::clangdMain(Argc, Argv);
  if (!Given.CheckedFile.empty())
    printCheckedFile(Given);
  return Status;
}
