#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// Something that work uses ends before that work is awaited.
void findEarlyEnds(const SubjectModel &Model, const std::deque<Task> &Tasks,
                   Ledger &Book);
void checkShutdownOrder(const SubjectModel &Model, const Ledger &Book,
                        Reporter &Out);

} // namespace lifecycle
