// The built-in catalogs, and what their libraries' real headers declare.
#pragma once

#include "catalog/Entries.h"
#include "facts/Declarations.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace lifecycle::test {

/// Throws if it is not a valid catalog.
Library parse(llvm::MemoryBufferRef Yaml);
Library builtin(llvm::StringRef FileName);

/// Parses \p Source and the headers of \p File. Throws if they do not compile.
Declarations readHeaders(const Library &File, const std::string &Source = "");

} // namespace lifecycle::test
