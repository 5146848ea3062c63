// A graph of symbols, along which a property spreads to those that depend on
// it.
#pragma once

#include "program/Lookups.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace lifecycle {

using SymbolSet = llvm::DenseSet<uint64_t>;

/// Whether \p Id is in \p Holders. Logs the look-up for the result cache.
inline bool hasTrait(const SymbolSet &Holders, uint64_t Id) {
  LookupLog::note(Lookup::Traits, Id);
  return Holders.contains(Id);
}

class Dependents {
public:
  void depend(uint64_t Dependent, uint64_t On);
  /// \p Pending, and all that depend on them, however indirectly.
  SymbolSet spreadFrom(std::vector<uint64_t> Pending) const;
  SymbolSet directlyOn(uint64_t On) const;

private:
  llvm::DenseMap<uint64_t, llvm::SmallVector<uint64_t, 2>> Edges;
};

} // namespace lifecycle
