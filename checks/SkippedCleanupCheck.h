#pragma once

#include "findings/Reporter.h"
#include "relations/HandlePaths.h"

namespace lifecycle {

/// Finds paths that exit without a wait or a close that other paths perform.
void findSkippedEnds(const RootModel &Model,
                     llvm::ArrayRef<HandlePaths> Handles, ResultTable &Results);
void checkSkippedCleanup(const RootModel &Model, const ResultTable &Results,
                         Reporter &Out);

} // namespace lifecycle
