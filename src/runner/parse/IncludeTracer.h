// Fills in an IncludeTrace as the preprocessor reads.
#pragma once

#include "runner/parse/IncludeTrace.h"
#include "runner/parse/InputRecorder.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace lifecycle {

class IncludeTracer : public InputRecorder {
public:
  IncludeTracer(clang::Preprocessor &Reader, const LibraryHints &Hints,
                ParseState &State);

  /// What is read from now on belongs to the next tier.
  void beginTier() { ++Tier; }

  IncludeTrace Trace;

private:
  void token(const clang::Token &Next);
  void parserToken(const clang::Token &Next);
  void macroStackPragma(const clang::Token &Next);
  void use(const clang::Token &Name);
  void use(const clang::IdentifierInfo &Name, clang::SourceLocation At);
  void set(const clang::IdentifierInfo &Name, clang::SourceLocation At);
  IncludeDirective &include(const clang::FileEntry &Entry, StringRef Path,
                            clang::SourceLocation At, bool IsSystem);
  void enter(clang::SourceLocation Start, bool IsSystem);
  Enclosure enclosureFrom(size_t Depth) const;

  void FileChanged(clang::SourceLocation Where, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind Kind,
                   clang::FileID Previous) override;
  void FileSkipped(const clang::FileEntryRef &File, const clang::Token &Name,
                   clang::SrcMgr::CharacteristicKind Kind) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &,
                      const clang::MacroDirective *) override;
  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &,
                    clang::SourceRange, const clang::MacroArgs *) override;
  void Endif(clang::SourceLocation At, clang::SourceLocation If) override;

  clang::Preprocessor &Reader;
  Inclusion *Current = nullptr;
  unsigned Tier = 0;

  /// A name is recorded only once per stretch of text in which its meaning
  /// cannot change. Stretch is the number of the current one.
  llvm::DenseMap<const clang::IdentifierInfo *, unsigned> LastUsedIn;
  unsigned Stretch = 1;

  std::vector<Enclosure> OpenBraces;
  /// How many braces were open as each file was entered.
  llvm::DenseMap<clang::FileID, size_t> BracesAtEntry;
  unsigned ParserTokens = 0;
  bool FollowsString = false;

  const clang::IdentifierInfo *PushMacro;
  const clang::IdentifierInfo *PopMacro;
  /// Set within `#pragma push_macro("NAME")` or `pop_macro`.
  const clang::IdentifierInfo *StackPragma = nullptr;
  const clang::IdentifierInfo *StackedMacro = nullptr;
};

} // namespace lifecycle
