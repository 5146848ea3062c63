// A misspelt name in a catalog matches nothing, and so would go unnoticed.
#pragma once

#include "catalog/Entries.h"
#include "facts/Declarations.h"

namespace lifecycle {

struct UnknownName {
  /// As the catalog spells it.
  std::string Written;
  /// A method follows its entry's first type: `thread.join`.
  std::string Shown;
  /// The declared name that is most like it, if any comes near.
  std::string Nearest;
};

/// \p File is as it was read, and not yet added to a catalog.
std::vector<UnknownName> findUnknownNames(const Library &File,
                                          const Declarations &Declared);

} // namespace lifecycle
