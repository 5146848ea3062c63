// A graph of symbols, along which a property spreads to those that depend on
// it.
#pragma once

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace lifecycle {

using SymbolSet = llvm::DenseSet<uint64_t>;

class Dependents {
public:
  void depend(uint64_t Dependent, uint64_t On);
  /// \p Pending, and all that depend on them, however indirectly.
  SymbolSet spreadFrom(std::vector<uint64_t> Pending) const;

private:
  llvm::DenseMap<uint64_t, llvm::SmallVector<uint64_t, 2>> Edges;
};

} // namespace lifecycle
