// Builds and owns conditions.
#pragma once

#include "memory/Value.h"

namespace lifecycle {

class Conditions {
public:
  const Condition *condition(Condition::Form Kind,
                             llvm::ArrayRef<const Condition *> Parts = {});
  const Condition *truthOf(const Value &V);

  const Condition *compare(Comparison Operator, const Value &Left,
                           const Value &Right);

private:
  const Condition *fixed(bool Truth);
  const Condition *differs(Place *Tested, int64_t From);
  std::deque<Condition> All;
};

} // namespace lifecycle
