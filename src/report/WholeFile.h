#pragma once

#include "llvm/Support/Error.h"

namespace lifecycle {

/// Replaces \p Path in one step, so that a kill leaves the old file or the new.
/// A link still leads to it, and it keeps its permissions.
llvm::Error writeWhole(llvm::StringRef Path, llvm::StringRef Text);

} // namespace lifecycle
