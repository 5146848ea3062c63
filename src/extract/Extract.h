// Extracts facts from Clang's AST.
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
  /// The hints that apply to this file, which may itself be part of a library.
  LibraryHints Hints = {};
  /// The functions and globals that the facts describe. They
  /// live as long as the AST.
  std::vector<const clang::Decl *> Used = {};
  /// Filled only by a parse that tolerates errors.
  FunctionCounts Functions = {};
};

/// Installed headers are library code, even if they are found through -I.
inline bool isInstalledHeader(std::string_view Path) {
  return Path.starts_with("/usr/include/") ||
         Path.starts_with("/usr/local/include/") ||
         Path.starts_with("/usr/lib/");
}

/// Code in system headers, and names that begin with a prefix of \p Hints,
/// are library code: calls to it are recorded, and its bodies are not.
Extraction extractFacts(clang::ASTContext &Context, const LibraryHints &Hints);

/// Returns a consumer for a dedicated parse with SkipFunctionBodies on. It
/// skips library bodies, and fills \p Out at the end. If Out.Hints then differs
/// from \p Hints, the file must be parsed again with those. Without \p Log,
/// which the caller fills during the parse, an error leaves \p Out empty.
std::unique_ptr<clang::ASTConsumer> makeFactCollector(const LibraryHints &Hints,
                                                      Extraction &Out,
                                                      const ParseLog *Log);

} // namespace lifecycle
