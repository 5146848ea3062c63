#pragma once

#include "clang/Basic/SourceLocation.h"

namespace lifecycle {

/// Whether \p At is in a precompiled header, where a NOLINT comment covers
/// \p Check. clangd itself reads such comments only in the open file.
bool isSuppressedInPreamble(clang::SourceManager &Sources,
                            clang::SourceLocation At, llvm::StringRef Check);

} // namespace lifecycle
