// The order in which the text of a translation unit is read.
#pragma once

#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/DenseMap.h"
#include <utility>

namespace lifecycle {

class ReadingOrder {
public:
  /// Positions compare in the order in which the text is read.
  using Position = std::pair<unsigned, unsigned>;
  /// The position of text that is never read.
  static constexpr Position Never{~0U, 0};

  explicit ReadingOrder(const clang::SourceManager &Sources)
      : Sources(Sources) {}

  /// Records that reading continues at \p From, which must be a file location.
  void resumeAt(clang::SourceLocation From);
  /// Records that the text is skipped from \p From until reading resumes.
  void suspendAt(clang::SourceLocation From);
  Position positionOf(clang::SourceLocation Where) const;

private:
  void mark(clang::SourceLocation From, unsigned Turn);

  struct Stretch {
    unsigned Offset = 0;
    unsigned Turn = 0;
  };

  const clang::SourceManager &Sources;
  /// Sorted by offset. Each stretch ends where the next begins.
  llvm::DenseMap<clang::FileID, llvm::SmallVector<Stretch, 1>> Stretches;
  unsigned Turns = 0;
};

} // namespace lifecycle
