#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// A wait or a close that exists, and that one path leaves without.
void checkSkippedCleanup(const SubjectModel &Model, const Ledger &Book,
                         Reporter &Out);

} // namespace lifecycle
