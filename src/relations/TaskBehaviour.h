// What work does while it runs.
#pragma once

#include "model/ResultTable.h"
#include "relations/ConditionSolver.h"
#include "relations/Order.h"

namespace lifecycle {

/// Whether each start is behind a test of a pointer that stays null, or of a
/// flag that stays false.
bool isNeverStarted(const RootModel &Model, const Resource &R);
/// Whether the callback of \p Work may start it again.
bool isRearmed(const RootModel &Model, const Resource &Work);

/// A cancel makes some libraries run the callback at once, with an error
/// status. Finds where the callback then starts \p Work again, having tested
/// neither that status nor anything that other code changes.
const Step *findRearmingAfterCancel(const RootModel &Model,
                                    const Resource &Work);

/// Whether \p Work keeps running until it is told to stop.
bool recurs(const RootModel &Model, const Resource &Work);
/// The function that the user of a thread wrapper passes in or overrides. Null
/// if the code that starts \p Thread chooses that function itself.
const Function *findUsersEntry(const RootModel &Model, const Resource &Thread);

/// Whether \p Root is the function of \p Work, holds its main loop, or is a
/// private method that it calls. Such an entry point may look like a shutdown.
bool isEntryOf(const Resource &Work, const EntryPoint &Root);

/// Adds a resource for each future that recurring work assigns.
void addRunsInFlight(RootModel &Model);
/// Whether \p Work's callback keeps firing if only the \p MayAct steps can run.
bool keepsComing(const RootModel &Model, const Resource &Work,
                 StepFilter MayAct);

/// Whether \p S, a step of some work, needs the root to be alive.
bool accessesRoot(const RootModel &Model, const Step &S);
/// Like accessesRoot, but also true for a library's process-wide object.
bool usesAccessPath(const RootModel &Model, const Step &S);
/// Whether the work's step \p S is on an object that a member only points to,
/// and that may outlive the root: other code owns it, or the work frees it.
bool isOnLooseObject(const RootModel &Model, const Step &S);
/// A step by which \p Work touches the root, outside of \p Except.
const Step *findUseOfRoot(const RootModel &Model, const Resource &Work,
                          const AccessPath *Except = nullptr);
/// The access paths that the branches, loops and waits of \p Work depend on.
AccessPathSet testedBy(const Resource &Work);

/// The access paths whose state can end work on an event loop: those that
/// decide whether its callback runs again, or does anything at all.
AccessPathSet gatesOf(const RootModel &Model, const Resource &Work);

/// Whether the value that \p Write stores in a gate of \p Work can make the
/// callback do less, or end the work.
bool mayCloseGate(const RootModel &Model, const Resource &Work,
                  const Step &Write);

/// Whether the loop at \p Head has no exit, and is entered only in special
/// circumstances. A thread parks itself like that after a fatal error:
///
///   if (panicked) for (;;) pause();
bool mayFollowFatalError(const Step &Head);

} // namespace lifecycle
