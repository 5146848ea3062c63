// Makes edits that follow a file's indentation and line ends.
#pragma once

#include "fix/Edit.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

/// Lines of code. Each leading tab is one level of indentation.
using Lines = std::vector<std::string>;

class Editor {
public:
  /// \p Head is in the first line of the function or class that is edited, and
  /// \p Extent is its body.
  Editor(Location Head, Span Extent, TextSource TextOf);

  /// False if the text comes from a macro, or has preprocessor directives.
  bool canEdit() const;
  /// False only if the text comes from a macro.
  bool hasText() const { return Extent && Extent.End <= Text.size(); }
  /// False if an attribute or a macro outside the span precedes it.
  bool standsAlone(Span Declaration) const;
  /// The line at \p Offset without its indentation and trailing comment, if the
  /// code before it ends a statement or opens a block. Empty otherwise.
  Span lineAt(uint32_t Offset) const;
  StringRef text() const { return Text; }
  StringRef textOf(Span Part) const { return Text.slice(Part.Begin, Part.End); }

  Edit insertAt(uint32_t Offset, std::string Inserted) const;
  Edit insertBefore(Span Neighbour, const Lines &Code) const;
  Edit insertAfter(Span Neighbour, const Lines &Code) const;
  /// Makes \p Guarded run only if \p Test holds.
  Edit putUnder(StringRef Test, Span Guarded) const;
  Edit replace(Span Old, const Lines &Code) const;
  /// Puts \p Body, the unbraced body of an `if`, in a block that begins with \p
  /// First.
  Edit addBraces(Span Body, const Lines &First) const;
  Edit fillEmptyBody(const Lines &Code) const;
  /// Comments above \p Moved, and at the end of its line, go with it.
  Fix move(Span Moved, Span Neighbour, bool After) const;
  /// Adds an #include of \p Header to \p Edits, if the file lacks one. Returns
  /// false if there is no safe place for it.
  bool include(StringRef Header, Fix &Edits) const;

private:
  uint32_t lineStart(uint32_t Offset) const;
  StringRef indentAt(uint32_t Offset) const;
  bool beginsLine(uint32_t Offset) const;
  /// The start of the next line, if no code follows \p Offset; or else 0.
  uint32_t nextLineAfter(uint32_t Offset) const;
  uint32_t aboveComments(uint32_t Offset) const;
  std::string layOut(const Lines &Code, StringRef Indent) const;

  Location Head;
  Span Extent;
  StringRef Text;
  StringRef LineEnd;
};

} // namespace lifecycle
