#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// Something that work uses ends before that work is awaited.
void checkShutdownOrder(const SubjectModel &Model, const Ledger &Book,
                        Reporter &Out);

} // namespace lifecycle
