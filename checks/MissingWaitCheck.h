#pragma once

#include "findings/Reporter.h"
#include "relations/Contracts.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// Finds work that uses the object, is stopped or detached, and is not awaited.
void findMissingWaits(const RootModel &Model, const std::deque<Task> &Tasks,
                      Contracts &Terms, ResultTable &Results);
void checkMissingWait(const RootModel &Model, const ResultTable &Results,
                      Reporter &Out);

} // namespace lifecycle
