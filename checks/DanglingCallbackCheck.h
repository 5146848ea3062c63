#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// Finds stored callbacks that can run after their object is destroyed.
void findDanglingCallbacks(const RootModel &Model,
                           const std::deque<Task> &Tasks, ResultTable &Results);
void checkDanglingCallback(const RootModel &Model, const ResultTable &Results,
                           Reporter &Out);

} // namespace lifecycle
