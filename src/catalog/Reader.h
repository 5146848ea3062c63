#pragma once

#include "catalog/Entries.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace lifecycle {

/// An error message begins with the buffer's name, the line and the column.
llvm::Expected<Library> readLibrary(llvm::MemoryBufferRef Yaml);

/// The files of src/catalog/libraries, embedded at build time.
llvm::ArrayRef<llvm::MemoryBufferRef> builtinCatalogFiles();

} // namespace lifecycle
