#include "runner/parse/CrashGuard.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include <csignal>
#include <mutex>
#include <vector>

namespace lifecycle {

constexpr size_t HandlerStackSize = 256U << 10U;

static void enableRecovery() {
  llvm::CrashRecoveryContext::Enable();
  // Without SA_ONSTACK, LLVM's handler would run on the overflowed stack.
  struct sigaction Handler{};
  sigaction(SIGSEGV, nullptr, &Handler);
  Handler.sa_flags |= SA_ONSTACK;
  sigaction(SIGSEGV, &Handler, nullptr);
}

bool survives(llvm::function_ref<void()> Work) {
  static std::once_flag Enabled;
  std::call_once(Enabled, enableRecovery);
  std::vector<char> Spare(HandlerStackSize);
  const stack_t Own{
      .ss_sp = Spare.data(), .ss_flags = 0, .ss_size = Spare.size()};
  stack_t Previous{};
  sigaltstack(&Own, &Previous);
  const bool Survived = llvm::CrashRecoveryContext().RunSafely(Work);
  sigaltstack(&Previous, nullptr);
  return Survived;
}

} // namespace lifecycle
