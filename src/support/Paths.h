// Normalises paths, so that facts, the cache and reports spell them alike.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>

namespace lifecycle {

using llvm::StringRef;

/// Resolves \p Path against \p Base or the current directory, and removes dots.
std::string absolutePath(StringRef Path, StringRef Base = {});
bool isUnder(StringRef Path, StringRef Directory);
/// Returns how many leading components the two paths have in common.
unsigned sharedDepth(StringRef First, StringRef Second);
/// Returns \p Path with symlinks resolved, or unchanged if it does not exist.
std::string realPath(StringRef Path);
/// Decides by the extension. Any other file is treated as a header.
bool isSourceFile(StringRef Path);
/// Whether \p Path has one of the extensions that headers usually have.
bool hasHeaderExtension(StringRef Path);
/// Returns the root of the Git repository around \p Directory, or "" if none.
StringRef repositoryAround(StringRef Directory);

std::string escapeForUri(StringRef Path);
std::string unescapeFromUri(StringRef Escaped);

/// Respells \p Path to begin with \p Directory if it lies there once symlinks
/// are resolved, and otherwise returns it unchanged. A checkout behind a
/// symlink has two spellings.
std::string spellFrom(StringRef Directory, StringRef Path);

} // namespace lifecycle
