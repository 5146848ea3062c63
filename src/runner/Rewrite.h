#pragma once

#include "checks/Finding.h"
#include "runner/Survey.h"

namespace lifecycle {

/// Applies the findings' fixes to the files, and returns how many. A fix that
/// overlaps an earlier one is left for the next run.
llvm::Expected<size_t> applyFixes(llvm::ArrayRef<Finding> Findings,
                                  const Survey &Taken);

} // namespace lifecycle
