// clangd, linked with the lifecycle checks: the stock one cannot load a plugin.
#include "checks/Checks.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include <optional>

// clangd's libraries are installed without their headers.
namespace clang::clangd {
int clangdMain(int Argc, char **Argv);
} // namespace clang::clangd

namespace lifecycle {

// clangd runs only the checks on its list of fast ones, unless a setting lets
// in the user's slow checks too. The linker sends its question here instead.
std::optional<bool>
isFastInClangd(llvm::StringRef Name) asm("__real_" LIFECYCLE_FAST_CHECK_SYMBOL);
std::optional<bool>
isFast(llvm::StringRef Name) asm("__wrap_" LIFECYCLE_FAST_CHECK_SYMBOL);

std::optional<bool> isFast(llvm::StringRef Name) {
  if (llvm::any_of(allChecks(), [&](const Check &C) { return C.Name == Name; }))
    return true;
  return isFastInClangd(Name);
}

/// clangd looks for the built-in headers beside its binary, which is elsewhere.
static void findBuiltinHeaders() {
  auto *Flag = static_cast<llvm::cl::opt<std::string> *>(
      llvm::cl::getRegisteredOptions().lookup("resource-dir"));
  if (Flag && llvm::sys::fs::is_directory(LIFECYCLE_RESOURCE_DIR))
    Flag->setInitialValue(LIFECYCLE_RESOURCE_DIR);
}

} // namespace lifecycle

int main(int Argc, char **Argv) {
  lifecycle::findBuiltinHeaders();
  return clang::clangd::clangdMain(Argc, Argv);
}
