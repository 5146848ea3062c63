// Lines and columns for locations, and paths as reports give them.
#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

namespace lifecycle {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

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
  explicit SourceTexts(std::string Root) : Root(std::move(Root)) {}

  /// Empty for a file that cannot be read any more.
  StringRef contentOf(StringRef File);
  Position locate(Location At);
  /// The end of the word, or else the character, at \p At.
  Location endOfToken(Location At);
  /// From the project's root.
  std::string relative(StringRef File) const;

private:
  struct Entry {
    std::unique_ptr<llvm::MemoryBuffer> Content;
    std::vector<size_t> LineStarts;
  };
  const Entry &read(StringRef File);

  std::string Root;
  llvm::StringMap<Entry> Files;
};

} // namespace lifecycle
