// Tells the sources that are meant for another system than Linux.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifecycle {

/// Whether only Windows, macOS, the BSDs, Solaris or an embedded system has the
/// header that is included as \p Name.
bool isHeaderOfOtherPlatform(llvm::StringRef Name);

} // namespace lifecycle
