// Lines and columns for locations, and paths as reports give them.
#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

namespace lifecycle {

struct Position {
  /// Both count from 1; the column counts bytes.
  unsigned Line = 1;
  unsigned Column = 1;
  /// The line, without its end.
  StringRef Text;

  StringRef before() const { return Text.take_front(Column - 1); }
};

class SourceTexts {
public:
  explicit SourceTexts(std::string Root) : Root(std::move(Root)) {}

  /// Empty for a file that cannot be read any more.
  StringRef contentOf(StringRef File);
  Position locate(Location At);
  /// From the project's root; absolute for a file outside it.
  StringRef relative(StringRef File) const;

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
