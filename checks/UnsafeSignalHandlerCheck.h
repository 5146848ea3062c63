#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// A handler of SIGTERM or its kin that does what a handler must not.
void checkUnsafeSignalHandler(const SubjectModel &Model, const Ledger &Book,
                              Reporter &Out);

} // namespace lifecycle
