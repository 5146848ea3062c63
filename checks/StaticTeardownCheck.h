#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// Finds globals destroyed at exit while work or a destructor still uses them.
void findDeadGlobals(const RootModel &Model, const std::deque<Task> &Tasks,
                     ResultTable &Results);
void checkStaticTeardown(const RootModel &Model, const ResultTable &Results,
                         Reporter &Out);

} // namespace lifecycle
