#pragma once

#include "findings/Reporter.h"
#include "relations/Tasks.h"

namespace lifecycle {

/// The shutdown waits for work that cannot end.
void findHangs(const SubjectModel &Model, const std::deque<Task> &Tasks,
               Ledger &Book);
void checkShutdownHang(const SubjectModel &Model, const Ledger &Book,
                       Reporter &Out);

} // namespace lifecycle
