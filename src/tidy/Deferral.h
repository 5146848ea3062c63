// Lets a program that links in the checks take over the analysis of a file.

#pragma once

#include "llvm/ADT/StringRef.h"
#include <functional>

namespace lifecycle {

/// If set, it is called, from any thread, for each file that has a check
/// enabled. The checks skip the file if it returns true.
inline std::function<bool(llvm::StringRef File)> IsJudgedElsewhere;

} // namespace lifecycle
