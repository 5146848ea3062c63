// Runs every check's query on one root, and keeps one fault for each cause.
#pragma once

#include "relations/Contracts.h"
#include "relations/Tasks.h"

namespace lifecycle {

struct Verdicts {
  Verdicts(RootModel &Model, Contracts &Terms);

  std::deque<Task> Tasks;
  ResultTable Results;
};

} // namespace lifecycle
