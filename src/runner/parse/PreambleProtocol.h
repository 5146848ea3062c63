// The messages between the runner and its preamble processes.

#pragma once

#include "runner/parse/Parser.h"

namespace lifecycle {

/// The argv[0] that makes this program run as a preamble server.
inline constexpr llvm::StringLiteral PreambleServerName = "lifecycle-preamble";

/// The number of the tier with the libraries' headers. Tier 0 has none.
constexpr unsigned LibraryTier = 1;

struct ServerSetup {
  Job Work;
  LibraryHints Hints;
  Workspace Project;
};

/// What a forked child should parse next.
struct Continuation {
  bool IsSource = true;
  /// The source's path, or else the text that includes the headers.
  std::string Text;
  LibraryHints Hints;
};

struct Reply {
  /// Whether the facts are the same as if the source were parsed alone.
  bool Fits = false;
  /// If not, the lowest tier that is known to cause a difference.
  unsigned UnfitTier = ~0U;
  /// The source includes a header that is not there, so no tier will fit it.
  bool LacksHeader = false;
  /// The paths of the lowest tier's headers that bring in the cause.
  std::vector<std::string> UnfitHeaders = {};
  ParsedUnit Parsed = {};
  /// As in Extraction.
  LibraryHints Hints = {};
  /// If the source has errors, the macros of GCC's that may remove them.
  std::vector<std::string> MissedMacros = {};
};

template <typename Message> std::string encode(const Message &Sent);
template <typename Message> void decode(StringRef Bytes, Message &Received);

} // namespace lifecycle
