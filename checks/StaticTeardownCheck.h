#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// A global that static destruction ends under work, or before a destructor.
void findDeadGlobals(const RootModel &Model, const std::deque<Task> &Tasks,
                     ResultTable &Results);
void checkStaticTeardown(const RootModel &Model, const ResultTable &Results,
                         Reporter &Out);

} // namespace lifecycle
