// What each function does to the members and globals that it names.
#pragma once

#include "program/MemberIndex.h"
#include "llvm/ADT/MapVector.h"
#include <map>

namespace lifecycle {

struct Accesses {
  /// By the member's class and name.
  llvm::MapVector<std::pair<StringRef, StringRef>, MemberUse> OfMembers;
  std::vector<AccessKind> OfLocals;
};

/// Reads each body once. It errs toward saying too much.
class AccessTable {
public:
  explicit AccessTable(const ProgramIndex &Index) : Index(Index) {}

  /// Null in a recursion, or too deep in a chain of calls.
  const Accesses *of(const Function &F);

private:
  const ProgramIndex &Index;
  std::map<const Function *, std::optional<Accesses>> Known;
  unsigned Depth = 0;
};

} // namespace lifecycle
