// What a file includes, found without reading any library.
#pragma once

#include "runner/Workspace.h"
#include "runner/parse/Job.h"
#include <cstdint>

namespace lifecycle {

struct ScannedHeader {
  std::string Path;
  uint64_t Size = 0;
};

/// This is approximate, because the libraries' macros are not known.
struct Includes {
  /// The names of library headers, as written.
  std::vector<std::string> OfLibraries;
  /// The project headers that could be moved to the top, in order of first
  /// inclusion. They have include guards, and are not included inside braces.
  std::vector<ScannedHeader> OfProject;
  /// It includes no header of the project at all.
  bool StandsAlone = true;
};

Includes scanIncludes(const Job &Work, const Workspace &Project);

} // namespace lifecycle
