#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace lifecycle {

/// Returns the sources that \p File includes, if it is a unity build file.
std::vector<std::string> membersOfUnity(llvm::StringRef File);

} // namespace lifecycle
