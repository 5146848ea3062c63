#pragma once

#include "report/Formats.h"
#include "runner/Judgement.h"

namespace lifecycle {

/// Prints the report, or the dump, where \p Asked wants it.
llvm::Error publish(const Request &Asked, const Survey &Taken,
                    const Results &Found, const RunDescription &Run,
                    Judgement &Judge);

/// Sees to it that no earlier run's report passes for that of a failed one.
void publishFailure(const Request &Asked, StringRef Problem);

} // namespace lifecycle
