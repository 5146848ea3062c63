#pragma once

#include "runner/Configuration.h"
#include "runner/Parser.h"

namespace lifecycle {

/// One translation unit, on its way through a run.
struct Source {
  Job Work;
  const Profile *Configured = nullptr;
  ParsedUnit Parsed = {};
  bool FromCache = false;

  bool reads(StringRef File) const { return Parsed.Inputs.contains(File); }
  const LibraryHints &hints() const {
    return Configured->Options->Libraries.hints();
  }
};

} // namespace lifecycle
