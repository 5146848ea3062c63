#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// A callback that its keeper can run after its object is gone.
void checkDanglingCallback(const SubjectModel &Model, const Ledger &Book,
                           Reporter &Out);

} // namespace lifecycle
