// Chooses which headers to parse once for sources with the same flags.
#pragma once

#include "runner/parse/IncludeScan.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

/// Headers to parse on top of those of the tier below.
struct Tier {
  /// The text that includes them; empty if there are none.
  std::string Prefix;
  /// The sources that are parsed on it, by their positions.
  std::vector<size_t> Members;
  std::vector<Tier> Above;
};

/// The lowest tier has the library headers that \p LeastUsers sources include.
/// Each other has only project headers that all its sources include.
Tier planTiers(llvm::ArrayRef<Includes> Sources, size_t LeastUsers);

} // namespace lifecycle
