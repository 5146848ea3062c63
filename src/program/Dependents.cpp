#include "program/Dependents.h"
#include "llvm/ADT/STLExtras.h"

namespace lifecycle {

void Dependents::depend(uint64_t Dependent, uint64_t On) {
  if (On == 0)
    return;
  auto &Known = Edges[On];
  if (Known.empty() || Known.back() != Dependent)
    Known.push_back(Dependent);
}

SymbolSet Dependents::spreadFrom(std::vector<uint64_t> Pending) const {
  SymbolSet Reached;
  while (!Pending.empty()) {
    const uint64_t Next = Pending.back();
    Pending.pop_back();
    if (!Reached.insert(Next).second)
      continue;
    if (const auto Found = Edges.find(Next); Found != Edges.end())
      llvm::append_range(Pending, Found->second);
  }
  return Reached;
}

SymbolSet Dependents::directlyOn(uint64_t On) const {
  const auto Found = Edges.find(On);
  return Found == Edges.end()
             ? SymbolSet()
             : SymbolSet(Found->second.begin(), Found->second.end());
}

} // namespace lifecycle
