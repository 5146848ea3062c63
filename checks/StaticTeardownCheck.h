#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// A global that static destruction ends under work, or before a destructor.
void findDeadGlobals(const SubjectModel &Model, const std::deque<Task> &Tasks,
                     Ledger &Book);
void checkStaticTeardown(const SubjectModel &Model, const Ledger &Book,
                         Reporter &Out);

} // namespace lifecycle
