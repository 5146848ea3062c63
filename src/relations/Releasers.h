// Finds the steps that end a task's loops and blocking calls, and whether they
// come before the join.
#pragma once

#include "relations/Tasks.h"

namespace lifecycle {

/// Whether the shutdown's waits for \p Joined can return: a proof, a doubt, or
/// a hang. Returns nullopt if the shutdown does not wait for it.
std::optional<Verdict> findReleasers(const Task &Joined);

/// Whether a wait for \p Work right after \p Last, with \p Held locked, is
/// certain to return, relying only on the steps that satisfy \p Helps. Unlike
/// the rest of the model, this treats unknown as no.
bool isSureToEnd(const RootModel &Model, const Resource &Work, const Step &Last,
                 const LockSet &Held, StepFilter Helps = anyStep);

} // namespace lifecycle
