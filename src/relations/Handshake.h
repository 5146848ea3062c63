// Waits other than a join: a counter, a semaphore, an answer on a pipe.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Whether the shutdown, or the starter, waits for a sign that \p R gives.
bool isAwaitedByHandshake(const RootModel &Model, const Resource &R,
                          StepFilter InShutdown);

/// A sleep or a polling loop on the way to \p End that may last until \p Work
/// has answered that it is done with the object.
const Step *findHandshakeBefore(const RootModel &Model, const Resource &Work,
                                const Step &End);

/// The sleeps and the polling loops by which the shutdown waits, with no time
/// limit, until \p Work reports that it has left its loop.
StepList findWaitsForExit(const RootModel &Model, const Resource &Work);

} // namespace lifecycle
