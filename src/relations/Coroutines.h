// Work that a coroutine awaits. The code after the suspension is its callback.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// The heads of the coroutine loops that await \p Work repeatedly. Empty if
/// coroutines can be cancelled from outside.
StepList findAwaitingLoops(const RootModel &Model, const Resource &Work);

/// The first step that satisfies \p Accept among those that a coroutine runs
/// after \p Work has resumed it.
const Step *findAfterSuspension(const Resource &Work, StepFilter Accept);

} // namespace lifecycle
