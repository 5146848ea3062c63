// Tells whether a file means the same with a preamble as without.
#pragma once

#include "runner/parse/InputRecorder.h"
#include "runner/parse/PreambleProtocol.h"
#include "llvm/ADT/StringMap.h"

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace lifecycle {

/// A preamble puts headers first, and more library headers than the file asks
/// for. Both can matter only by way of macros, or of a missing include.
class PreambleValidator : public InputRecorder {
public:
  /// \p GiveUp is called as soon as something does not fit.
  PreambleValidator(clang::Preprocessor &Reader, const LibraryHints &Hints,
                    ParseState &Out, std::function<void()> GiveUp);

  /// All that has been read so far is shared from now on.
  void seal();
  void begin(Content Next) { Reading = Next; }

  /// Whether only the preamble, and none of the file's own includes, declares
  /// it.
  bool isOnlyInPreamble(const clang::Decl &D) const;
  /// A source that does not include them all has been given too much.
  bool hasReachedProjectFiles() const;

private:
  struct Header {
    /// The part of the parse that read it first.
    Content Part = Content::Forced;
    bool IsShared = false;
    bool IsOfProject = false;
    /// It defines a macro that a library mentions.
    bool Reconfigures = false;
    /// The part that is being read has asked for it, however indirectly.
    bool IsReached = false;
    std::vector<Header *> Includes;
  };

  Header &headerAt(StringRef Path);
  bool isLent(clang::SourceLocation Where) const;
  static bool includes(const Header &Outer, const Header &Wanted);
  void reach(Header &Asked);
  /// These two are for the macros of the project's files.
  void changed(const clang::Token &Name);
  void tested(const clang::Token &Name, const clang::MacroDefinition &Macro);
  bool isIdleFallback(const clang::Token &Name,
                      const clang::MacroInfo &Macro) const;

  void included(StringRef Path, clang::SourceLocation From) override;
  void FileChanged(clang::SourceLocation Where, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind Kind,
                   clang::FileID Previous) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Macro) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &,
                      const clang::MacroDirective *) override;
  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Macro, clang::SourceRange,
                    const clang::MacroArgs *) override;
  void Defined(const clang::Token &Name, const clang::MacroDefinition &Macro,
               clang::SourceRange Range) override;
  void Ifndef(clang::SourceLocation, const clang::Token &Name,
              const clang::MacroDefinition &Macro) override;
  void Ifdef(clang::SourceLocation, const clang::Token &Name,
             const clang::MacroDefinition &Macro) override {
    tested(Name, Macro);
  }
  using InputRecorder::Elifdef;
  void Elifdef(clang::SourceLocation, const clang::Token &Name,
               const clang::MacroDefinition &Macro) override {
    tested(Name, Macro);
  }
  using InputRecorder::Elifndef;
  void Elifndef(clang::SourceLocation, const clang::Token &Name,
                const clang::MacroDefinition &Macro) override {
    tested(Name, Macro);
  }

  clang::Preprocessor &Reader;
  std::function<void()> GiveUp;
  Content Reading = Content::Forced;
  llvm::StringMap<Header> Headers;
  /// A macro by one of these names could change what the shared headers mean.
  /// Each with the part that mentions it first.
  llvm::DenseMap<const clang::IdentifierInfo *, Content> Mentioned;
  /// Those of them that this part has changed, each with the header that did.
  llvm::DenseMap<const clang::IdentifierInfo *, Header *> Changed;
  /// Those that it has only defined, which an #undef sets right again.
  llvm::DenseSet<const clang::IdentifierInfo *> Added;
  /// It has asked for a shared header that reconfigures the libraries.
  bool LibrariesReconfigured = false;
  /// Among the project's headers, the one that the tier itself has included.
  const Header *Outermost = nullptr;
  /// The first of those to test each macro while it was not defined.
  llvm::DenseMap<const clang::IdentifierInfo *, const Header *> TestedInVain;
};

} // namespace lifecycle
