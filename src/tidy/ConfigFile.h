// Reads .clang-tidy files.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <string>

namespace clang::tidy {
struct ClangTidyOptions;
} // namespace clang::tidy

namespace lifecycle {

/// Ignores keys from other versions of clang-tidy, but rejects misspelt ones.
llvm::Expected<clang::tidy::ClangTidyOptions>
parseConfigFile(llvm::MemoryBufferRef File);

/// Returns the directory of the config file that sets \p Option to \p Value for
/// \p Source. Relative paths start there. Empty means the current directory.
std::string findOptionBase(llvm::StringRef Source, llvm::StringRef Option,
                           llvm::StringRef Value);

} // namespace lifecycle
