// Waits other than a join: a counter, a semaphore, an answer on a pipe.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Whether the shutdown, or the starter, waits for a notification from \p R.
bool isAwaitedByHandshake(const RootModel &Model, const Resource &R,
                          StepFilter InShutdown);

/// Finds a blocking wait or a polling loop before \p End that may last until
/// \p Work reports that it is done with the object.
const Step *findHandshakeBefore(const RootModel &Model, const Resource &Work,
                                const Step &End);

/// The step by which \p Work tells the function that starts it to go on. It is
/// over by the time that this function returns.
const Step *findEndOfStartUp(const RootModel &Model, const Resource &Work);

/// The sleeps and the polling loops by which the shutdown waits, with no time
/// limit, until \p Work reports that it has left its loop.
StepList findWaitsForExit(const RootModel &Model, const Resource &Work);

/// Whether \p Join is made only for those of \p Threads that have set a flag of
/// their own, in one pass that does not first wait for them to do so.
bool onlyReapsFinished(const RootModel &Model, const Resource &Threads,
                       const Step &Join);

/// Whether \p Member lies in the same element of a container as \p Threads.
bool isOfSameElement(const AccessPath &Member, const Resource &Threads);

} // namespace lifecycle
