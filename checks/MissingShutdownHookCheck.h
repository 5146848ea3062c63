#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// A service in which SIGTERM does not lead to an orderly end.
void checkMissingShutdownHook(const SubjectModel &Model, const Ledger &Book,
                              Reporter &Out);

} // namespace lifecycle
