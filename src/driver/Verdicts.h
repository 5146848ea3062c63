// Runs every check's query on one subject, and keeps one fault for each cause.
#pragma once

#include "relations/Contracts.h"
#include "relations/Tasks.h"

namespace lifecycle {

struct Verdicts {
  Verdicts(SubjectModel &Model, Contracts &Terms);

  std::deque<Task> Tasks;
  Ledger Book;
};

} // namespace lifecycle
