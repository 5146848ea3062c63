#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// Something that work uses ends before that work is awaited.
void findEarlyEnds(const RootModel &Model, const std::deque<Task> &Tasks,
                   ResultTable &Results);
void checkShutdownOrder(const RootModel &Model, const ResultTable &Results,
                        Reporter &Out);

} // namespace lifecycle
