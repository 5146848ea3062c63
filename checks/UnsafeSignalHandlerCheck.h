#pragma once

#include "findings/Reporter.h"

namespace lifecycle {

/// A handler of SIGTERM or its kin that does what a handler must not.
void findUnsafeHandlers(const SubjectModel &Model, Ledger &Book);
void checkUnsafeSignalHandler(const SubjectModel &Model, const Ledger &Book,
                              Reporter &Out);

} // namespace lifecycle
