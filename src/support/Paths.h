// The one spelling of a path that facts, the cache and reports agree on.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>

namespace lifecycle {

using llvm::StringRef;

/// \p Path made absolute, from \p Base or the current directory, without dots.
std::string absolutePath(StringRef Path, StringRef Base = {});
bool isUnder(StringRef Path, StringRef Directory);
/// How many components, from the first on, the two paths have in common.
unsigned sharedDepth(StringRef First, StringRef Second);
/// With links resolved, if it exists.
std::string realPath(StringRef Path);
/// By its extension; anything else is taken for a header.
bool isSourceFile(StringRef Path);
/// The top of the Git repository that holds \p Directory; empty if none does.
StringRef repositoryAround(StringRef Directory);

std::string escapeForUri(StringRef Path);
std::string unescapeFromUri(StringRef Escaped);

/// \p Path as it is reached through \p Directory, if it lies there once links
/// are resolved; otherwise as it is. A checkout behind a link has two
/// spellings.
std::string spellFrom(StringRef Directory, StringRef Path);

} // namespace lifecycle
