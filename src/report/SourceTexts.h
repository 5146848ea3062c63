// Lines and columns for locations, and paths as reports give them.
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
  /// The line, without its end.
  StringRef Text;

  /// The text to its left, without a byte-order mark.
  StringRef before() const {
    StringRef Left = Text.take_front(Column - 1);
    Left.consume_front(ByteOrderMark);
    return Left;
  }
  /// From 1, in UTF-16 code units, as editors and review tools count.
  unsigned characterColumn() const;
};

class SourceTexts {
public:
  explicit SourceTexts(std::string Root, Drafts Unsaved = {})
      : Root(std::move(Root)), Unsaved(std::move(Unsaved)) {}

  /// Empty for a file that cannot be read any more.
  StringRef contentOf(StringRef File);
  Position locate(Location At);
  /// Without its end; empty if there is no such line.
  StringRef lineOf(StringRef File, unsigned Line);
  /// The end of the word, or else the character, at \p At.
  Location endOfToken(Location At);
  /// From the project's root.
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
