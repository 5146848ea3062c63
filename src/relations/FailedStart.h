// The paths that a function takes when a start reports a failure.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Whether \p End is the cleanup for a failed start of \p Work.
bool isRollback(const Resource &Work, const Step &End);

/// The branch that contains the program's run loop, if main skips it and goes
/// on to \p Wait when a function fails after starting \p Work.
const Scope *findRunSkippedOnFailure(const RootModel &Program,
                                     const Resource &Work, const Step &Wait);

} // namespace lifecycle
