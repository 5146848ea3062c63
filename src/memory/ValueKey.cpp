#include "memory/ValueKey.h"

namespace lifecycle {

void appendKey(const Value &V, Key &To) {
  const auto Add = [&](const void *Part) {
    To.push_back(reinterpret_cast<uintptr_t>(Part));
  };
  To.push_back(V.Places.size() << 24U | V.Slots.size() << 16U |
               V.Callables.size() << 8U | V.Constants.size() << 1U |
               V.IsSharedPointer);
  for (AccessPath *P : llvm::concat<AccessPath *const>(V.Places, V.Slots))
    Add(P->representative());
  llvm::for_each(V.Callables, Add);
  llvm::append_range(To, V.Constants);
  Add(V.Text.data());
  To.push_back(V.Truth ? V.Truth->Kind + 1 : 0);
}

void appendKey(const Values &List, Key &To) {
  To.push_back(List.size());
  for (const Value &V : List)
    appendKey(V, To);
}

} // namespace lifecycle
