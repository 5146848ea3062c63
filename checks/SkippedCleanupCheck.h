#pragma once

#include "findings/Reporter.h"
#include "relations/HandlePaths.h"

namespace lifecycle {

/// A wait or a close that exists, and that one path leaves without.
void findSkippedEnds(llvm::ArrayRef<HandlePaths> Handles, Ledger &Book);
void checkSkippedCleanup(const SubjectModel &Model, const Ledger &Book,
                         Reporter &Out);

} // namespace lifecycle
