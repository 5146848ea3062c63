// Waits that are no join: a counter, a semaphore, an answer on a pipe.
#pragma once

#include "model/SubjectModel.h"

namespace lifecycle {

/// Whether the shutdown, or the starter, waits for a sign that \p R gives.
bool isAwaitedByHand(const SubjectModel &Model, const Resource &R,
                     StepFilter InShutdown);

} // namespace lifecycle
