// What ends the loops and the blocking calls of a task, and whether that comes
// before the join.
#pragma once

#include "relations/Tasks.h"

namespace lifecycle {

/// Whether the shutdown's waits for \p Joined can return: a proof, a doubt, or
/// the hang. Nothing if it makes none.
std::optional<Verdict> findReleasers(const Task &Joined);

/// Whether a wait for \p Work right after \p Last, with \p Held locked, is sure
/// to return, counting only on the steps that \p Helps takes. Unlike the rest
/// of the model, it takes what is unknown as a no.
bool isSureToEnd(const RootModel &Model, const Resource &Work, const Step &Last,
                 const LockSet &Held, StepFilter Helps = anyStep);

} // namespace lifecycle
