// Fills in what an attempt depends on, as the preprocessor reads.

#pragma once

#include "runner/parse/ParseState.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/PPCallbacks.h"

namespace lifecycle {

/// Hashes each file as it is read, so that an edit during the run cannot pair
/// old facts with new text.
class InputRecorder : public clang::PPCallbacks {
public:
  InputRecorder(const clang::SourceManager &Sources, const LibraryHints &Hints,
                ParseState &Out)
      : Sources(Sources), Hints(Hints), Out(Out) {}

protected:
  /// Called for each include, also for one that its guard makes void.
  virtual void included(StringRef /*Path*/, clang::SourceLocation /*From*/) {}

  /// Empty where there is no file.
  std::string pathAt(clang::SourceLocation Where) const;
  bool isInProjectCode() const { return Out.Files->InProjectCode; }

  void FileChanged(clang::SourceLocation Where, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind Kind,
                   clang::FileID) override;
  void FileSkipped(const clang::FileEntryRef &File, const clang::Token &Name,
                   clang::SrcMgr::CharacteristicKind) override;
  void Defined(const clang::Token &Name, const clang::MacroDefinition &Macro,
               clang::SourceRange) override;

  const clang::SourceManager &Sources;

private:
  const std::string &absolute(StringRef Name) const;

  const LibraryHints &Hints;
  ParseState &Out;
  mutable llvm::StringMap<std::string> AbsolutePaths;
};

} // namespace lifecycle
