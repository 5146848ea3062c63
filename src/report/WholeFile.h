#pragma once

#include "llvm/Support/Error.h"

namespace lifecycle {

/// Replaces \p Path in one step, so that a kill leaves the old file or the new.
inline llvm::Error writeWhole(llvm::StringRef Path, llvm::StringRef Text) {
  return llvm::writeToOutput(Path, [&](llvm::raw_ostream &Out) {
    Out << Text;
    return llvm::Error::success();
  });
}

} // namespace lifecycle
