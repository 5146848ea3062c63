// What a run and the processes of its preambles say to each other.

#pragma once

#include "runner/parse/Parser.h"

namespace lifecycle {

/// The name under which a program is started to be a preamble's process.
inline constexpr llvm::StringLiteral PreambleServerName = "lifecycle-preamble";

/// The parts of a parse, in their order.
enum class Content : uint8_t { Forced, Libraries, ProjectHeaders, Source };

struct ServerSetup {
  Job Work;
  LibraryHints Hints;
  Workspace Project;
};

/// What a copy of the process is to read next.
struct Continuation {
  Content Kind = Content::Source;
  /// The source's path, or else the text that includes the headers.
  std::string Text;
  LibraryHints Hints;
};

struct Reply {
  /// Misfit is also for a source with errors, which the preamble may cause.
  enum : uint8_t { Misfit, LibrariesMisfit, Fits } Fit = Misfit;
  ParsedUnit Parsed;
  /// As in Extraction.
  LibraryHints Hints;
};

template <typename Message> std::string encode(const Message &Sent);
template <typename Message> void decode(StringRef Bytes, Message &Received);

} // namespace lifecycle
