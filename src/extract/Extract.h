// The way from Clang's AST to facts.
#pragma once

#include "facts/Facts.h"
#include "facts/FunctionCount.h"
#include "facts/LibraryHints.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <memory>
#include <string>

namespace clang {
class ASTConsumer;
class ASTContext;
class Decl;
} // namespace clang

namespace lifecycle {

struct ParseLog;

struct Extraction {
  std::unique_ptr<Unit> Facts;
  /// The raw SourceLocation at which each file named in the facts begins.
  llvm::StringMap<uint32_t> FileStarts = {};
  /// The hints that hold for this file, which may be part of a library itself.
  LibraryHints Hints = {};
  /// The functions and globals that the facts describe. They
  /// live as long as the AST.
  std::vector<const clang::Decl *> Used = {};
  /// Filled only by a parse that tolerates errors.
  FunctionCounts Functions = {};
};

/// Installed libraries are not the project's, even if a plain -I finds them.
inline bool isInstalledHeader(std::string_view Path) {
  return Path.starts_with("/usr/include/") ||
         Path.starts_with("/usr/local/include/") ||
         Path.starts_with("/usr/lib/");
}

/// Code in system headers, and names that begin with a prefix of \p Hints,
/// are library code: calls to it are recorded, and its bodies are not.
Extraction extractFacts(clang::ASTContext &Context, const LibraryHints &Hints);

/// For a parse of its own, with SkipFunctionBodies on: skips the bodies of
/// library code, and fills \p Out at the end. If other hints turn out to hold,
/// the file must be parsed again with those. Without \p Log, which the caller
/// fills during the parse, an error leaves \p Out empty.
std::unique_ptr<clang::ASTConsumer> makeFactCollector(const LibraryHints &Hints,
                                                      Extraction &Out,
                                                      const ParseLog *Log);

} // namespace lifecycle
