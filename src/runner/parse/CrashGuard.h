#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

namespace lifecycle {

/// Runs \p Work on this thread. Returns false if it crashed or overflowed the
/// stack, in which case its memory is leaked.
bool survives(llvm::function_ref<void()> Work);

} // namespace lifecycle
