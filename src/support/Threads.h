#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include <cstddef>

namespace lifecycle {

inline constexpr unsigned StackSize = 256U << 20U;

/// Calls \p Work with each index below \p Count, in order, on up to \p Threads
/// new threads. Their stacks are large: the parser and the interpreter recurse
/// as deeply as the code that they read.
void forEachInParallel(
    size_t Count, unsigned Threads,
    llvm::function_ref<void(size_t Index, unsigned Thread)> Work);

inline void onLargeStack(llvm::function_ref<void()> Work) {
  forEachInParallel(1, 1, [&](size_t, unsigned) { Work(); });
}

} // namespace lifecycle
