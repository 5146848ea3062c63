// Tells whether a file means the same with a preamble as without.
#pragma once

#include "runner/Attempt.h"
#include "runner/IncludeWatcher.h"
#include "runner/Preamble.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace lifecycle {

/// A preamble puts headers first, and more library headers than the file asks
/// for. Both can matter only by way of macros, or of a missing include.
class FitWatcher : public IncludeWatcher {
public:
  FitWatcher(const clang::Preprocessor &Reader, const LibraryHints &Hints,
             Attempt &Out);

  /// Whether only the preamble, and none of the file's own includes, declares
  /// it.
  bool isOnlyInPreamble(const clang::Decl &D) const;
  bool hasReachedProjectFiles() const;

protected:
  void FileChanged(clang::SourceLocation Where, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind Kind,
                   clang::FileID Previous) override;
  void included(StringRef Path, clang::SourceLocation From) override;
  /// These two are called for the macros of the project's files.
  virtual void changed(const clang::Token &Name);
  virtual void tested(const clang::Token &Name,
                      const clang::MacroDefinition &Macro);

  Attempt &Out;

private:
  void reach(StringRef Path);
  bool isIdleFallback(const clang::Token &Name,
                      const clang::MacroInfo &Macro) const;
  void noteTest(const clang::Token &Name, const clang::MacroDefinition &Macro) {
    if (Out.Files->InProjectCode)
      tested(Name, Macro);
  }

  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Macro) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &,
                      const clang::MacroDirective *) override;
  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Macro, clang::SourceRange,
                    const clang::MacroArgs *) override;
  void Defined(const clang::Token &Name, const clang::MacroDefinition &Macro,
               clang::SourceRange) override;
  void Ifndef(clang::SourceLocation, const clang::Token &Name,
              const clang::MacroDefinition &Macro) override;
  void Ifdef(clang::SourceLocation, const clang::Token &Name,
             const clang::MacroDefinition &Macro) override {
    noteTest(Name, Macro);
  }
  using IncludeWatcher::Elifdef;
  void Elifdef(clang::SourceLocation, const clang::Token &Name,
               const clang::MacroDefinition &Macro) override {
    noteTest(Name, Macro);
  }
  using IncludeWatcher::Elifndef;
  void Elifndef(clang::SourceLocation, const clang::Token &Name,
                const clang::MacroDefinition &Macro) override {
    noteTest(Name, Macro);
  }

  const clang::Preprocessor &Reader;
  const LibraryHints &Hints;
  /// The preamble's files that have been asked for so far.
  llvm::StringSet<> Reached;
  /// A macro has changed that the preamble mentions, or that its libraries do.
  bool Reconfigured = false;
  bool LibrariesReconfigured = false;
};

} // namespace lifecycle
