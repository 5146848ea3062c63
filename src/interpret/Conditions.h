// Builds and owns conditions.
#pragma once

#include "memory/Value.h"

namespace lifecycle {

class Conditions {
public:
  const Condition *condition(Condition::Form Kind,
                             llvm::ArrayRef<const Condition *> Parts = {});
  const Condition *truthOf(const Value &V);

private:
  std::deque<Condition> All;
};

} // namespace lifecycle
