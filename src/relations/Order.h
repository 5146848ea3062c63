// Which steps can, or must, come before which others.
#pragma once

#include "relations/Answer.h"

namespace lifecycle {

/// Whether one run of an entry point can reach \p First and then \p Later,
/// without taking a loop's back edge.
bool mayReach(const Step &First, const Step &Later);
/// Whether every path to \p Later passes through \p First.
bool dominates(const Step &First, const Step &Later);
/// Whether \p Later can follow \p First in each call of the helper that holds
/// \p First.
bool mayReachFromEachCall(const Step &First, const Step &Later);
/// Whether every run of its entry point reaches \p S, in at least one call of
/// the helper that contains it.
bool alwaysRuns(const Step &S);
/// Whether every path to \p Later passes through one of \p Earlier. The answer
/// is unknown if only a condition on the program's own state can skip them.
Answer mustPrecede(llvm::ArrayRef<const Step *> Earlier, const Step &Later);

/// Whether \p S can have run by the time that \p Join waits for \p Work.
/// Methods that belong to no shutdown phase are assumed to be called in the
/// order that avoids a fault.
bool mayPrecede(const RootModel &Model, const Step &S, const Step &Join,
                const Resource &Work);
/// The step in \p Due that follows \p End, if none of them can precede \p End.
/// One that is followed by any of \p Starts first is for an earlier run.
const Step *findOverdue(const RootModel &Model, const Step &End,
                        llvm::ArrayRef<const Step *> Due,
                        llvm::ArrayRef<const Step *> Starts = {});
/// Whether \p S happens before \p Work has been started.
bool precedesStart(const Step &S, const Resource &Work);

/// Whether \p End only cancels \p R to restart it, as when a timer is reset. A
/// method like onCleanupTimer may do that, but a definite shutdown does not.
bool isPartOfRestart(const RootModel &Model, const Step &End,
                     const Resource &R);

/// The shutdown phase of \p S, counted from 1, with the destructor last.
/// Returns 0 for an entry point that has no fixed place in that order.
unsigned phaseOf(const Step &S);

} // namespace lifecycle
