#include "interpret/CallStack.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// The stack that the analysis runs on is sized for this.
constexpr unsigned DeepestCalls = 4000;

bool CallStack::isFull() const { return Depth >= DeepestCalls; }

void CallStack::runIn(Frame &New, llvm::function_ref<void()> Body) {

  const llvm::SaveAndRestore<Frame *> Outer(Top, &New);
  const llvm::SaveAndRestore<unsigned> Deeper(Depth, Depth + 1);
  Body();
}

} // namespace lifecycle
