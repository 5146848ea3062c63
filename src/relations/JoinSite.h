// What can have happened by the time that the shutdown waits for some work.
#pragma once

#include "relations/Locks.h"
#include "relations/Releasers.h"

namespace lifecycle {

struct JoinSite {
  const RootModel &Model;
  const Resource &Work;
  const Step &Wait;
  /// In main, a wake-up that comes before this request is of no use.
  const Step *Request = nullptr;
  const LockSet &Held = locksHeldAt(Wait);

  /// Whether the shutdown itself does \p S in time.
  bool isPrepared(const Step &S) const {
    return mayPrecede(Model, S, Wait, Work);
  }
  /// Whether anyone may do \p S in time: other methods and threads too.
  bool mayHappen(const Step &S) const {
    return isPrepared(S) || (S.Owner != Wait.Owner && !S.Owner->isShutdown() &&
                             !precedesStart(S, Work));
  }
  bool isOwn(const Step &S) const { return Model.runnerOf(*S.Owner) == &Work; }
  /// Why code outside the steps may do \p A to \p P in time.
  std::optional<Doubt> doubtAbout(const AccessPath &P, Action A) const {
    return lifecycle::doubtAbout(Model, P, A, [&](const Step &S) {
      const bool IsTooEarly = Request && S.Owner == Request->Owner &&
                              S.Index < Request->Index && !S.In->isDeferred();
      return isPrepared(S) && !IsTooEarly;
    });
  }

  Hang hang(Hang::Form Kind, const Step &Stuck,
            const Step *Cause = nullptr) const {
    return {Kind, &Wait, &Stuck, Cause};
  }
};

/// \p Call has no time limit.
Verdict judgeBlock(const JoinSite &Site, const Step &Call);
/// \p Wait is for a value that a promise of the root's is to give.
Verdict judgePromise(const JoinSite &Site, const Step &Wait);
/// \p Sleep waits on a condition variable or a semaphore.
Verdict judgeSleep(const JoinSite &Site, const Step &Sleep);

} // namespace lifecycle
