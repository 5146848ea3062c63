#pragma once

#include "report/Formats.h"
#include "runner/project/ProjectAnalysis.h"

namespace lifecycle {

/// Prints the report, or the dump, to the output that \p Asked names.
llvm::Error writeReport(const Request &Asked, const ProjectLoader &Loaded,
                        const RunResults &Found, const RunDescription &Run,
                        ProjectAnalysis &Analysis);

/// Replaces or removes an old report, so that it is not taken for this run's.
void writeFailureReport(const Request &Asked, StringRef Problem);

} // namespace lifecycle
