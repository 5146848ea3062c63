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

/// Passes over the keys of other versions of clang-tidy, but not misspelt ones.
llvm::Expected<clang::tidy::ClangTidyOptions>
parseConfigFile(llvm::MemoryBufferRef File);

/// The directory of the file that gives \p Source this \p Value of an option,
/// from which its paths start. Empty for the current directory.
std::string findOptionBase(llvm::StringRef Source, llvm::StringRef Option,
                           llvm::StringRef Value);

} // namespace lifecycle
