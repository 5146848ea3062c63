// The way from Clang's AST to facts.
#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <memory>
#include <string>

namespace clang {
class ASTConsumer;
class ASTContext;
} // namespace clang

namespace lifecycle {

struct Extraction {
  std::unique_ptr<Unit> Facts;
  /// The raw SourceLocation at which each file named in the facts begins.
  llvm::StringMap<uint32_t> FileStarts = {};
  /// The library prefixes, less those of a library that this file is part of.
  std::vector<std::string> ForeignPrefixes = {};
};

/// Installed libraries are not the project's, even if a plain -I finds them.
inline bool isInstalledHeader(std::string_view Path) {
  return Path.starts_with("/usr/include/") ||
         Path.starts_with("/usr/local/include/") ||
         Path.starts_with("/usr/lib/");
}

/// Code in system headers, and names that begin with one of \p LibraryPrefixes,
/// are library code: calls to it are recorded, and its bodies are not.
Extraction extractFacts(clang::ASTContext &Context,
                        llvm::ArrayRef<std::string> LibraryPrefixes);

/// For a parse of its own, with SkipFunctionBodies on: skips the bodies of
/// library code, and fills \p Out at the end unless there were errors. If
/// fewer prefixes turn out to be foreign, the file must be parsed with those.
std::unique_ptr<clang::ASTConsumer>
makeFactCollector(llvm::ArrayRef<std::string> LibraryPrefixes, Extraction &Out);

} // namespace lifecycle
