// What each function does to the members and globals that it names.
#pragma once

#include "program/MemberIndex.h"
#include "llvm/ADT/MapVector.h"
#include <map>

namespace lifecycle {

struct Accesses {
  /// Keyed by the member's class and name.
  llvm::SmallMapVector<std::pair<StringRef, StringRef>, MemberUse, 4> OfMembers;
  std::vector<AccessKind> OfLocals;
};

/// Scans each function body once. The result is an over-approximation.
class AccessTable {
public:
  explicit AccessTable(const ProgramIndex &Index) : Index(Index) {}

  /// Returns null for a recursive call, or if the call chain is too deep.
  const Accesses *of(const Function &F);

private:
  const ProgramIndex &Index;
  std::map<const Function *, std::optional<Accesses>> Known;
  unsigned Depth = 0;
};

} // namespace lifecycle
