// Everything that an analysis reads.
#pragma once

#include "catalog/Catalog.h"
#include "program/Program.h"
#include "llvm/Support/GlobPattern.h"

namespace lifecycle {

struct Settings {
  Catalog Libraries;
  /// The patterns point into the names.
  std::deque<std::string> IgnoredNames;
  std::vector<llvm::GlobPattern> IgnoredClasses;
  bool Strict = false;
  /// The options and the catalogs that all this was made from.
  std::string Origin;
};

} // namespace lifecycle
