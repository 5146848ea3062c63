#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// Finds waits in the shutdown for work that cannot finish.
void findHangs(const RootModel &Model, const std::deque<Task> &Tasks,
               ResultTable &Results);
void checkShutdownHang(const RootModel &Model, const ResultTable &Results,
                       Reporter &Out);

} // namespace lifecycle
