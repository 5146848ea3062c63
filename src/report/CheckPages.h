// The pages of docs/checks, for help in the terminal and in reports.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <string>

namespace lifecycle {

/// The build generates this.
llvm::ArrayRef<llvm::MemoryBufferRef> checkPageFiles();

/// The Markdown page of \p Check, without its links to other pages. Empty if it
/// has none.
std::string pageOf(llvm::StringRef Check);

} // namespace lifecycle
