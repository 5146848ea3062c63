// What a function does, and leaves out, when a start reports a failure.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Whether \p End is how a function gives up when \p Work has failed to start.
bool isRollback(const Resource &Work, const Step &End);

/// The branch with the program's run, if main passes it by on its way to \p
/// Wait when a function fails that has already started \p Work.
const Scope *findRunSkippedOnFailure(const RootModel &Program,
                                     const Resource &Work, const Step &Wait);

} // namespace lifecycle
