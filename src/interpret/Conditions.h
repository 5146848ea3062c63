// Builds and owns conditions.
#pragma once

#include "memory/Value.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

class Conditions {
public:
  const Condition *condition(Condition::Form Kind,
                             llvm::ArrayRef<const Condition *> Parts = {});
  /// \p Source is the object on which a stop must be requested; null if
  /// unknown.
  const Condition *polled(AccessPath *Source);
  const Condition *truthOf(const Value &V);

  const Condition *compare(Comparison Operator, const Value &Left,
                           const Value &Right);

private:
  const Condition *fixed(bool Truth);
  const Condition *differs(AccessPath *Tested, int64_t From);
  std::deque<Condition> All;
};

} // namespace lifecycle
