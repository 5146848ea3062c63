// Reads a conditional directive from the text, whichever branch was taken.
#pragma once

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <vector>

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace lifecycle {

/// Returns the macros that are defined or undefined from the line of \p Test up
/// to \p Endif, or nullopt if that text has code or a directive that does more.
std::optional<std::vector<llvm::StringRef>>
macrosSetBetween(clang::SourceLocation Test, clang::SourceLocation Endif,
                 const clang::Preprocessor &Reader);

/// Whether \p Test is the name in `#ifndef NAME`, `#define NAME VALUE`,
/// `#endif`, and \p Macro has that same value.
bool isFallbackFor(const clang::MacroInfo &Macro, clang::SourceLocation Test,
                   const clang::Preprocessor &Reader);

/// A conditional with one branch, which only tests whether a macro is defined.
struct MacroTest {
  bool IsIfndef = false;
  /// The tokens of the branch.
  std::vector<llvm::StringRef> Body;

  /// Whether both have the same tokens, or only declare the same class.
  bool isEquivalentTo(const MacroTest &Other) const;
};

/// Returns nullopt if \p Conditional is not such a test of the macro \p Name.
std::optional<MacroTest> readMacroTest(clang::SourceRange Conditional,
                                       llvm::StringRef Name,
                                       const clang::Preprocessor &Reader);

} // namespace lifecycle
