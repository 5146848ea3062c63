#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// A callback that its holder can run after its object is gone.
void findDanglingCallbacks(const RootModel &Model,
                           const std::deque<Task> &Tasks, ResultTable &Results);
void checkDanglingCallback(const RootModel &Model, const ResultTable &Results,
                           Reporter &Out);

} // namespace lifecycle
