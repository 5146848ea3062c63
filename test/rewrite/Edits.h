// Changes a text, and remembers where each part of the result came from.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>
#include <variant>
#include <vector>

namespace lifecycle::test {

/// The bytes from Begin up to End of the original text.
struct Span {
  unsigned Begin = 0;
  unsigned End = 0;

  bool contains(Span Other) const {
    return Begin <= Other.Begin && Other.End <= End;
  }
  bool operator==(const Span &) const = default;
};

class EditedText {
public:
  const std::string &text() const { return Text; }

  /// Whether what is at \p Line and \p Column stands for something on
  /// \p OriginalLine. All count from 1.
  bool comesFrom(unsigned Line, unsigned Column, unsigned OriginalLine) const;
  /// Whether it is new text of an added declaration.
  bool isAdded(unsigned Line, unsigned Column) const;

private:
  friend class Edits;
  struct Lines {
    unsigned First, Last;
  };

  Lines originOf(unsigned Line, unsigned Column) const;

  std::string Text;
  /// For each byte of Text, the original lines that it stands for.
  std::vector<Lines> Origins;
};

/// Edits may nest, but must not overlap otherwise.
class Edits {
public:
  /// New text, or a part of the original with the edits that lie in it.
  using Piece = std::variant<std::string, Span>;

  explicit Edits(llvm::StringRef Original) : Original(Original) {}

  /// The new text stands for every line of \p Old. Of two edits of one span,
  /// the earlier is the outer.
  void replace(Span Old, std::vector<Piece> New);
  /// Adds declarations before the byte at \p Offset. Their new text stands for
  /// any line. A span among the pieces is free of the edits that cover it all.
  void declare(unsigned Offset, std::vector<Piece> New);

  bool empty() const { return All.empty(); }
  EditedText apply() const;

private:
  struct Edit {
    Span Old;
    std::vector<Piece> New;
  };

  void write(Span Part, const Edit *Outer, EditedText &Out) const;
  void write(const Edit &Change, EditedText &Out) const;
  unsigned lineOf(unsigned Offset) const;

  llvm::StringRef Original;
  std::vector<Edit> All;
};

} // namespace lifecycle::test
