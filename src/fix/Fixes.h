// The edit that fixes each kind of fault, where it is certain.
#pragma once

#include "fix/Editor.h"
#include "relations/Releasers.h"
#include "relations/Service.h"

namespace lifecycle {

/// Ends \p R in \p Method, which is a shutdown method of the root.
Fix addEnd(const RootModel &Model, const Resource &R, const EntryPoint &Method,
           TextSource TextOf);
/// Like addEnd, but adds a destructor if the class has no suitable method.
Fix addMissingEnd(const RootModel &Model, const ResultTable &Results,
                  const Resource &R, const NeverEnded &Found,
                  TextSource TextOf);

/// Gives the root class, which has no destructor, one that runs \p Body.
Fix addDestructor(const RootModel &Model, const Lines &Body, TextSource TextOf);

/// Waits for \p Work in the method that asks it to stop.
Fix addWait(const RootModel &Model, const Resource &Work,
            const NeverAwaited &Found, TextSource TextOf);
Fix addWakeUp(const RootModel &Model, const Hang &Found, TextSource TextOf);

/// Locks the waiting thread's mutex around the write of the stop flag.
Fix addLock(const RootModel &Model, const Hang &Found, TextSource TextOf);
/// Closes a local descriptor before each jump or iteration that leaks it.
Fix closeOnExits(const RootModel &Model, const Resource &R,
                 const SkippedEnd &Found, TextSource TextOf);

/// Moves a statement or a member. \p Work is null between library objects.
Fix reorder(const RootModel &Model, const EarlyEnd &Early, const Resource *Work,
            TextSource TextOf);

/// Has a derived class's destructor first call the method by which a base's
/// destructor stops \p Work.
Fix stopBeforeTeardown(const RootModel &Model, const EarlyEnd &Early,
                       const Resource &Work, TextSource TextOf);

/// Has the destructor's body make the wait for \p Work that the destructor of
/// its handle would make too late.
Fix waitBeforeMembers(const RootModel &Model, const EarlyEnd &Early,
                      const Resource &Work, TextSource TextOf);
/// Joins the earlier run of \p Thread before its handle is overwritten.
Fix joinBeforeRestart(const RootModel &Model, const Resource &Thread,
                      const InvalidCall &Found, TextSource TextOf);
/// Sets a descriptor to -1 where it is first closed.
Fix clearAfterClose(const RootModel &Model, const Resource &Client,
                    const InvalidCall &Found, TextSource TextOf);
/// Guards a join or a detach with a test that the thread is joinable.
Fix addGuard(const RootModel &Model, const Resource &Thread,
             const InvalidCall &Found, TextSource TextOf);
/// Makes the root the owner of the callback that \p Attach stores.
Fix addContext(const RootModel &Model, const Step &Attach, TextSource TextOf);

Fix addHook(const RootModel &Program, const MissingHook &Found,
            TextSource TextOf);

} // namespace lifecycle
