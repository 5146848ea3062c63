// The way from Clang's AST to facts.
#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <memory>
#include <string>

namespace clang {
class ASTContext;
} // namespace clang

namespace lifecycle {

struct Extraction {
  std::unique_ptr<Unit> Facts;
  /// The raw SourceLocation at which each file named in the facts begins.
  llvm::StringMap<uint32_t> FileStarts;
};

/// Code in system headers, and names that begin with one of \p LibraryPrefixes,
/// are library code: calls to it are recorded, and its bodies are not.
Extraction extractFacts(clang::ASTContext &Context,
                        llvm::ArrayRef<std::string> LibraryPrefixes);

} // namespace lifecycle
