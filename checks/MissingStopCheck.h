#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// Owned work or an owned client that no shutdown method ends.
void checkMissingStop(const SubjectModel &Model, const Ledger &Book,
                      Reporter &Out);

} // namespace lifecycle
