#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// A callback that its keeper can run after its object is gone.
void findDanglingCallbacks(const SubjectModel &Model,
                           const std::deque<Task> &Tasks, Ledger &Book);
void checkDanglingCallback(const SubjectModel &Model, const Ledger &Book,
                           Reporter &Out);

} // namespace lifecycle
