#pragma once

#include "runner/Parser.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/PPCallbacks.h"

namespace lifecycle {

/// Hashes each file as the preprocessor reads it, so that an edit during the
/// run cannot pair old facts with new text.
class IncludeWatcher : public clang::PPCallbacks {
public:
  IncludeWatcher(const clang::SourceManager &Sources, FileHashes &Inputs)
      : Sources(Sources), Inputs(Inputs) {}

  void FileChanged(clang::SourceLocation Where, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind, clang::FileID) override;
  void FileSkipped(const clang::FileEntryRef &File, const clang::Token &Name,
                   clang::SrcMgr::CharacteristicKind) override;

protected:
  /// Called for each include, also for one that its guard makes void.
  virtual void included(StringRef Path, clang::SourceLocation From) = 0;

  /// Empty where there is no file.
  std::string pathAt(clang::SourceLocation Where) const;

  const clang::SourceManager &Sources;

private:
  std::string absolute(StringRef Name) const;

  FileHashes &Inputs;
};

} // namespace lifecycle
