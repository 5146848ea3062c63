#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// A call on a handle whose state forbids it.
void checkInvalidTransition(const SubjectModel &Model, const Ledger &Book,
                            Reporter &Out);

} // namespace lifecycle
