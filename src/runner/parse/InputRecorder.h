// Records the inputs that a parse depends on, as the preprocessor reads them.

#pragma once

#include "compat/Preprocessor.h"
#include "runner/parse/ParseState.h"
#include "clang/Basic/SourceManager.h"

namespace lifecycle {

/// Hashes each file as it is read, so that an edit during the run cannot pair
/// old facts with new text.
class InputRecorder : public compat::IncludeCallbacks {
public:
  InputRecorder(const clang::SourceManager &Sources, const LibraryHints &Hints,
                ParseState &Out)
      : Sources(Sources), Hints(Hints), Out(Out) {}

protected:
  /// Empty where there is no file.
  StringRef pathAt(clang::SourceLocation Where) const;
  StringRef absolute(StringRef Name) const;
  bool isInProjectCode() const { return Out.Files->InProjectCode; }
  void logToken(const clang::Token &Next) { Out.logToken(Next); }

  void FileChanged(clang::SourceLocation Where, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind Kind,
                   clang::FileID) override;
  void Defined(const clang::Token &Name, const clang::MacroDefinition &Macro,
               clang::SourceRange) override;

  const clang::SourceManager &Sources;

private:
  void includeDirective(StringRef Name, bool Found) override;

  const LibraryHints &Hints;
  ParseState &Out;
  mutable llvm::StringMap<std::string> AbsolutePaths;
};

} // namespace lifecycle
