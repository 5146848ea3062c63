// Chooses which headers to parse once for sources with the same flags.
#pragma once

#include "runner/parse/IncludeScan.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

/// Headers to parse on top of those of the tier below.
struct Tier {
  /// The text that includes them; empty if there are none.
  std::string Prefix;
  /// The indices of the sources that are parsed on this tier.
  std::vector<size_t> Members;
  std::vector<Tier> Above;
};

/// The lowest tier has the library headers that at least \p LeastUsers sources
/// include. Higher tiers have only project headers that all their sources use.
Tier planTiers(llvm::ArrayRef<Includes> Sources, size_t LeastUsers);

} // namespace lifecycle
