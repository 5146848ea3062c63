// Work that a coroutine awaits: what follows the suspension is its callback.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// The heads of the coroutines' loops that await \p Work time and again. There
/// are none where coroutines can be cancelled from outside.
StepList findAwaitingLoops(const RootModel &Model, const Resource &Work);

/// The first step that \p Accept takes, of those that a coroutine comes to once
/// \p Work has resumed it.
const Step *findAfterSuspension(const Resource &Work, StepFilter Accept);

} // namespace lifecycle
