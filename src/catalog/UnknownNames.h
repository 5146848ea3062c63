// A misspelt name in a catalog matches nothing, and so would go unnoticed.
#pragma once

#include "catalog/Entries.h"
#include "facts/Declarations.h"

namespace lifecycle {

struct UnknownName {
  /// As the catalog spells it.
  std::string Written;
  /// For a method, prefixed with its entry's first type: `thread.join`.
  std::string Shown;
  /// The most similar declared name, if any is close enough.
  std::string Nearest;
};

/// \p File must be as it was read, not yet added to a catalog.
std::vector<UnknownName> findUnknownNames(const Library &File,
                                          const Declarations &Declared);

} // namespace lifecycle
