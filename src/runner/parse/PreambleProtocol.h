// What a run and the processes of its preambles say to each other.

#pragma once

#include "runner/parse/Parser.h"

namespace lifecycle {

/// The name under which a program is started to be a preamble's process.
inline constexpr llvm::StringLiteral PreambleServerName = "lifecycle-preamble";

struct ServerSetup {
  Job Work;
  LibraryHints Hints;
  Workspace Project;
};

/// What a copy of the process is to read next.
struct Continuation {
  bool IsSource = true;
  /// The source's path, or else the text that includes the headers.
  std::string Text;
  LibraryHints Hints;
};

struct Reply {
  /// Whether the facts are those of a parse alone.
  bool Fits = false;
  /// If not, the lowest tier that is known to be a cause.
  unsigned UnfitTier = ~0U;
  ParsedUnit Parsed = {};
  /// As in Extraction.
  LibraryHints Hints = {};
};

template <typename Message> std::string encode(const Message &Sent);
template <typename Message> void decode(StringRef Bytes, Message &Received);

} // namespace lifecycle
