// What work does while it runs.
#pragma once

#include "model/ResultTable.h"
#include "relations/ConditionSolver.h"
#include "relations/Order.h"

namespace lifecycle {

/// Whether each start is behind a test of a pointer that stays null.
bool isNeverStarted(const RootModel &Model, const Resource &R);
/// Whether it goes on until it is told to stop.
bool recurs(const RootModel &Model, const Resource &Work);
/// The function that a thread wrapper's user gives it to run, or overrides.
/// Null if the code that starts \p Thread chooses that function itself.
const Function *findUsersEntry(const RootModel &Model, const Resource &Thread);

/// Adds the futures that recurring work assigns to the resources.
void addRunsInFlight(RootModel &Model);
/// Whether a callback of \p Work keeps coming, when only \p MayAct can act.
bool keepsComing(const RootModel &Model, const Resource &Work,
                 StepFilter MayAct);

/// Whether \p S needs the root to be alive, when \p Work performs it.
bool accessesRoot(const RootModel &Model, const Step &S);
/// The same, or else it needs a library's process-wide object.
bool usesAccessPath(const RootModel &Model, const Step &S);
/// Whether the work's step \p S is on an object that a member only points to,
/// and that need not die with the root: it is another's, or the work's own
/// to free.
bool isOnLooseObject(const RootModel &Model, const Step &S);
/// A step by which \p Work touches the root, outside of \p Except.
const Step *findUseOfRoot(const RootModel &Model, const Resource &Work,
                          const AccessPath *Except = nullptr);
/// The access paths that its branches, loops and waits depend on.
AccessPathSet testedBy(const Resource &Work);

/// The access paths whose state can end work on an event loop: those that
/// decide whether it comes again, or whether it does anything at all.
AccessPathSet gatesOf(const RootModel &Model, const Resource &Work);

} // namespace lifecycle
