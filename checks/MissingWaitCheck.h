#pragma once

#include "findings/Reporter.h"
#include "relations/Contracts.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// Work that uses the object is told to stop, or detached, and never awaited.
void findMissingWaits(const SubjectModel &Model, const std::deque<Task> &Tasks,
                      Contracts &Terms, Ledger &Book);
void checkMissingWait(const SubjectModel &Model, const Ledger &Book,
                      Reporter &Out);

} // namespace lifecycle
