#pragma once

#include "findings/Reporter.h"
#include "relations/HandlePaths.h"

namespace lifecycle {

/// A wait or a close that exists, and that one path leaves without.
void findSkippedEnds(llvm::ArrayRef<HandlePaths> Handles, ResultTable &Results);
void checkSkippedCleanup(const RootModel &Model, const ResultTable &Results,
                         Reporter &Out);

} // namespace lifecycle
