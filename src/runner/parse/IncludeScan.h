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

/// It is a guess: the libraries' macros are not known.
struct Includes {
  /// As they are written.
  std::vector<std::string> OfLibraries;
  /// In the order of their first inclusion, those that could as well come
  /// first: they have guards, and stand in no braces.
  std::vector<ScannedHeader> OfProject;
  /// It includes no header of the project at all.
  bool StandsAlone = true;
};

Includes scanIncludes(const Job &Work, const Workspace &Project);

} // namespace lifecycle
