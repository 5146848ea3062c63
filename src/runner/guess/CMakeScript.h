// Follows a CMakeLists.txt as far as that is possible without running it.
#pragma once

#include "runner/guess/Installed.h"

namespace lifecycle {

/// The values of options, and of the variables that are surely set.
using CMakeVariables = llvm::StringMap<std::string>;

/// As CMake's `if` takes it.
bool isTrueInCMake(llvm::StringRef Value);

/// Returns the macros that \p Text defines on Linux with default options, as
/// NAME or NAME=VALUE, and updates \p Variables. A command under a condition
/// that cannot be evaluated is passed over.
std::vector<std::string> followCMakeScript(llvm::StringRef Text,
                                           const Installed &System,
                                           CMakeVariables &Variables);

} // namespace lifecycle
