#pragma once

#include "llvm/Support/Error.h"

namespace lifecycle {

/// A pipe, a device, or the file to which this process prints.
bool isStream(llvm::StringRef Path);

/// Replaces \p Path in one step, so that a kill leaves the old file or the new.
/// It keeps its links, owner and permissions; where only that can keep them, it
/// is written in place. A stream is appended to.
llvm::Error writeWhole(llvm::StringRef Path, llvm::StringRef Text);

} // namespace lifecycle
