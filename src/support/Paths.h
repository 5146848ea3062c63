// The one spelling of a path that facts, the cache and reports agree on.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>

namespace lifecycle {

using llvm::StringRef;

/// \p Path made absolute, from \p Base or the current directory, without dots.
std::string absolutePath(StringRef Path, StringRef Base = {});
bool isUnder(StringRef Path, StringRef Directory);

} // namespace lifecycle
