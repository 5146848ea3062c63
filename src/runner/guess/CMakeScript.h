// Interprets a CMakeLists.txt as far as is possible without running CMake.
#pragma once

#include "runner/guess/Installed.h"

namespace lifecycle {

/// The values of options, and of the variables that are certain to be set.
using CMakeVariables = llvm::StringMap<std::string>;

/// Whether CMake's `if` treats \p Value as true.
bool isTrueInCMake(llvm::StringRef Value);

/// Returns the macros that \p Text defines on Linux with default options, as
/// NAME or NAME=VALUE, and updates \p Variables. A command under a condition
/// that cannot be evaluated is skipped.
std::vector<std::string> followCMakeScript(llvm::StringRef Text,
                                           const Installed &System,
                                           CMakeVariables &Variables);

} // namespace lifecycle
