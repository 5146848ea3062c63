#pragma once

#include "report/Formats.h"
#include "runner/project/ProjectAnalysis.h"

namespace lifecycle {

/// Prints the report, or the dump, where \p Asked wants it.
llvm::Error writeReport(const Request &Asked, const ProjectLoader &Loaded,
                        const RunResults &Found, const RunDescription &Run,
                        ProjectAnalysis &Analysis);

/// Sees to it that no earlier run's report passes for that of a failed one.
void writeFailureReport(const Request &Asked, StringRef Problem);

} // namespace lifecycle
