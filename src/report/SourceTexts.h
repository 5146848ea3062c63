// Converts locations to lines and columns, and formats paths for reports.
#pragma once

#include "facts/Facts.h"
#include "support/Drafts.h"
#include "support/Paths.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

namespace lifecycle {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

using FileFilter = llvm::function_ref<bool(StringRef File)>;

struct Position {
  /// Both count from 1; the column counts bytes.
  unsigned Line = 1;
  unsigned Column = 1;
  /// The text of the line, without its line ending.
  StringRef Text;

  /// The text to its left, without a byte-order mark.
  StringRef before() const {
    StringRef Left = Text.take_front(Column - 1);
    Left.consume_front(ByteOrderMark);
    return Left;
  }
  /// The 1-based column in UTF-16 code units, as editors and review tools use.
  unsigned characterColumn() const;
};

class SourceTexts {
public:
  explicit SourceTexts(std::string Root, Drafts Unsaved = {})
      : Root(std::move(Root)), Unsaved(std::move(Unsaved)) {}

  /// Empty for a file that cannot be read any more.
  StringRef contentOf(StringRef File);
  Position locate(Location At);
  /// Returns the line without its line ending, or "" if there is no such line.
  StringRef lineOf(StringRef File, unsigned Line);
  /// The end of the word, or else the character, at \p At.
  Location endOfToken(Location At);
  /// Returns the path of \p File relative to the project's root.
  std::string relative(StringRef File) const;
  bool isInProject(StringRef File) const {
    return isUnder(spellFrom(Root, File), Root);
  }
  const std::string &root() const { return Root; }

private:
  struct Entry {
    std::unique_ptr<llvm::MemoryBuffer> Content;
    std::vector<size_t> LineStarts;
  };
  const Entry &read(StringRef File);

  std::string Root;
  Drafts Unsaved;
  llvm::StringMap<Entry> Files;
};

} // namespace lifecycle
