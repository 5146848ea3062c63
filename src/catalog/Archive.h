// Serialises catalogs, so that no run has to parse the built-in ones.

#pragma once

#include "catalog/Entries.h"
#include "llvm/ADT/StringRef.h"

namespace lifecycle {

std::string writeLibraries(std::vector<Library> Libraries);
std::vector<Library> readLibraries(llvm::StringRef Bytes);

/// What writeLibraries made of the built-in catalogs at build time.
llvm::StringRef builtinCatalogArchive();

} // namespace lifecycle
