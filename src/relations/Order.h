// Which steps can, or must, come before which others.
#pragma once

#include "relations/Answer.h"

namespace lifecycle {

/// Whether one run of a root can come to \p First and then to \p Later, within
/// one pass of each loop.
bool mayReach(const Step &First, const Step &Later);
/// Whether each run that comes to \p Later has come to \p First.
bool dominates(const Step &First, const Step &Later);
/// Whether \p Later can follow \p First in each call of the helper that holds
/// \p First.
bool mayReachFromEachCall(const Step &First, const Step &Later);
/// Whether each run of its root comes to \p S, in one call or another of the
/// helper that holds it.
bool alwaysRuns(const Step &S);
/// Whether each run that comes to \p Later has come to one of \p Earlier. It is
/// unknown where only a condition on the program's own state passes them by.
Answer mustPrecede(llvm::ArrayRef<const Step *> Earlier, const Step &Later);

/// Whether \p S can have happened by the time that \p Join waits for \p Work.
/// Methods outside the phases are assumed to be called in the order that avoids
/// a fault.
bool mayPrecede(const RootModel &Model, const Step &S, const Step &Join,
                const Resource &Work);
/// The one of \p Due that follows \p End, if none of them can come before it.
const Step *findOverdue(const RootModel &Model, const Step &End,
                        llvm::ArrayRef<const Step *> Due);
/// Whether \p S happens before \p Work has been started.
bool precedesStart(const Step &S, const Resource &Work);

/// Setting a timer anew cancels it first. A method named like onCleanupTimer
/// may do that; one that is surely a shutdown is taken at its word.
bool isPartOfRestart(const RootModel &Model, const Step &End,
                     const Resource &R);

/// From 1, in the order of the shutdown's phases, with the destructor last. 0
/// for a root that has no fixed turn.
unsigned phaseOf(const Step &S);

} // namespace lifecycle
