#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace lifecycle {

/// The sources that \p File joins, if it is one of a unity build.
std::vector<std::string> membersOfUnity(llvm::StringRef File);

} // namespace lifecycle
