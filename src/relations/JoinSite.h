// Which steps can have run by the time that the shutdown waits for some work.
#pragma once

#include "relations/Locks.h"
#include "relations/Releasers.h"
#include "relations/Shutdown.h"

namespace lifecycle {

struct JoinSite {
  const RootModel &Model;
  const Resource &Work;
  const Step &Wait;
  /// In main, the stop request. A wake-up that comes before it has no effect.
  const Step *Request = nullptr;
  const LockSet &Held = locksHeldAt(Wait);

  /// Whether the shutdown itself performs \p S before the wait, or in the loop
  /// that waits.
  bool isPrepared(const Step &S) const {
    return mayPrecede(Model, S, Wait, Work) ||
           (Wait.does(EventKind::Loop) && S.Owner == Wait.Owner &&
            Wait.In->contains(S));
  }
  /// Whether any code, even another method or thread, may run \p S in time.
  bool mayHappen(const Step &S) const {
    return isPrepared(S) ||
           (S.Owner != Wait.Owner && !S.Owner->isShutdown() &&
            !precedesStart(S, Work) && !isRollback(Work.start(), S));
  }
  bool isOwn(const Step &S) const { return Model.runnerOf(*S.Owner) == &Work; }
  /// Whether \p S belongs to a thread that is joined before the wait.
  bool isOfJoinedThread(const Step &S) const {
    const Resource *Thread = Model.runnerOf(*S.Owner);
    return Thread && Model.steps().find(Thread->Handle, Effect::Wait,
                                        [&](const Step &Join) {
                                          return mayReach(Join, Wait) &&
                                                 !Join.does(Effect::Timed);
                                        });
  }
  /// Why code that is not followed may do \p A to \p P before the wait.
  std::optional<Doubt> doubtAbout(const AccessPath &P, Action A) const {
    return lifecycle::doubtAbout(Model, P, A, [&](const Step &S) {
      const bool IsTooEarly =
          Request && (S.Owner->isHandler() ||
                      (S.Owner == Request->Owner && S.Index < Request->Index &&
                       !S.In->isDeferred()));
      return isPrepared(S) && !IsTooEarly;
    });
  }

  Hang hang(Hang::Form Kind, const Step &Stuck,
            const Step *Cause = nullptr) const {
    return {Kind, &Wait, &Stuck, Cause};
  }
};

/// Decides whether \p Call, which blocks without a timeout, can return.
Verdict judgeBlock(const JoinSite &Site, const Step &Call);
/// Decides whether \p Wait, on a promise that the root holds, can return.
Verdict judgePromise(const JoinSite &Site, const Step &Wait);
/// Decides whether \p Push, which adds to a queue, can return.
Verdict judgePush(const JoinSite &Site, const Step &Push);
/// Decides whether \p Sleep, on a condition variable or semaphore, returns.
Verdict judgeSleep(const JoinSite &Site, const Step &Sleep);

} // namespace lifecycle
