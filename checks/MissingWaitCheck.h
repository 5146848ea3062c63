#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// Work that uses the object is told to stop, or detached, and never awaited.
void checkMissingWait(const SubjectModel &Model, const Ledger &Book,
                      Reporter &Out);

} // namespace lifecycle
