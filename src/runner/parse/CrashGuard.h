#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

namespace lifecycle {

/// Runs \p Work on this thread. False if it crashed, or overflowed the stack;
/// what it had allocated is then lost.
bool survives(llvm::function_ref<void()> Work);

} // namespace lifecycle
