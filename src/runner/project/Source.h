#pragma once

#include "runner/parse/Parser.h"
#include "runner/project/Configuration.h"

namespace lifecycle {

/// One translation unit, with the state that a run gathers for it.
struct Source {
  Job Work;
  const Profile *Configured = nullptr;
  /// The hand-written file whose configuration applies: the source itself, or
  /// its first member in a unity build. Empty for generated and excluded code.
  std::string Lead = {};
  ParsedUnit Parsed = {};
  bool FromCache = false;

  bool reads(StringRef File) const { return Parsed.Inputs.contains(File); }
  bool readsAny(const Drafts &Files) const {
    return !Files.empty() &&
           llvm::any_of(Parsed.Inputs, [&](const auto &Input) {
             return Files.contains(realPath(Input.first));
           });
  }
  const LibraryHints &hints() const {
    return Configured->Options->Libraries.hints();
  }
};

} // namespace lifecycle
