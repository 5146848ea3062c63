#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// Finds objects that are ended before the work that uses them is awaited.
void findEarlyEnds(const RootModel &Model, const std::deque<Task> &Tasks,
                   ResultTable &Results);
void checkShutdownOrder(const RootModel &Model, const ResultTable &Results,
                        Reporter &Out);

} // namespace lifecycle
