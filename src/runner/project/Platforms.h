// Recognises sources that are meant for a system other than Linux.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifecycle {

/// Whether only Windows, macOS, the BSDs, Solaris or an embedded system has the
/// header that is included as \p Name.
bool isHeaderOfOtherPlatform(llvm::StringRef Name);

enum class Platform : uint8_t {
  Any,
  /// The word may mean something else, as "mac" does in mac_address.c.
  MaybeOther,
  Other,
};

/// Guesses from the words in \p Path, which is relative to the project's root.
Platform guessPlatform(llvm::StringRef Path);

} // namespace lifecycle
