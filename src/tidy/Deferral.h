// Lets a program that links the checks in judge a file in their place.

#pragma once

#include "llvm/ADT/StringRef.h"
#include <functional>

namespace lifecycle {

/// If set, it is asked about each file for which a check is enabled, from any
/// thread. True leaves the file unanalysed.
inline std::function<bool(llvm::StringRef File)> IsJudgedElsewhere;

} // namespace lifecycle
