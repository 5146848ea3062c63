#pragma once

#include "findings/Reporter.h"

namespace lifecycle {

/// A service in which SIGTERM does not lead to an orderly end.
void findMissingHook(const SubjectModel &Model, Ledger &Book);
void checkMissingShutdownHook(const SubjectModel &Model, const Ledger &Book,
                              Reporter &Out);

} // namespace lifecycle
