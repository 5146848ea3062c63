#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// A global that static destruction ends under work, or before a destructor.
void checkStaticTeardown(const SubjectModel &Model, const Ledger &Book,
                         Reporter &Out);

} // namespace lifecycle
