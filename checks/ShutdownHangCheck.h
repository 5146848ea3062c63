#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// The shutdown waits for work that cannot end.
void checkShutdownHang(const SubjectModel &Model, const Ledger &Book,
                       Reporter &Out);

} // namespace lifecycle
