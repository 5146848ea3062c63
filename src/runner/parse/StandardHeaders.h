#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifecycle {

/// Whether the system header at \p Path is one that ISO C, ISO C++ or POSIX
/// defines. Those standards let a program include their headers in any order.
bool isStandardHeader(llvm::StringRef Path);

} // namespace lifecycle
