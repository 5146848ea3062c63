// Everything that an analysis reads.
#pragma once

#include "catalog/Catalog.h"
#include "program/Program.h"
#include "llvm/Support/GlobPattern.h"

namespace lifecycle {

struct Settings {
  Catalog Libraries;
  /// The user's catalogs by path, as they were read.
  std::vector<std::pair<std::string, Library>> OwnCatalogs;
  /// The words that the options add.
  MethodWords OwnWords;
  /// The patterns point into the names.
  std::deque<std::string> IgnoredNames;
  std::vector<llvm::GlobPattern> IgnoredClasses;
  bool Strict = false;
  /// Whether to show pedantic findings. The analysis computes them either way.
  bool Pedantic = false;
  /// The options and the catalogs that all this was made from.
  std::string Origin;
};

} // namespace lifecycle
