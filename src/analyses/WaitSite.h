// What can have happened by the time that the shutdown waits for some work.
#pragma once

#include "analyses/Hang.h"

namespace lifecycle {

struct WaitSite {
  const SubjectModel &Model;
  const Resource &Work;
  const Step &Wait;

  /// Whether the shutdown itself does \p S in time.
  bool isPrepared(const Step &S) const {
    return mayPrecede(Model, S, Wait, Work);
  }
  /// Whether anyone may do \p S in time: other methods and threads too.
  bool mayHappen(const Step &S) const {
    return isPrepared(S) || (!S.Owner->isShutdown() && !precedesStart(S, Work));
  }
  bool isOwn(const Step &S) const { return Model.runnerOf(*S.Owner) == &Work; }
  /// Whether code that is not seen may act on \p P in time.
  bool isWithinOthersReach(const Place *P) const;

  Hang hang(Hang::Form Kind, const Step &Stuck,
            const Step *Cause = nullptr) const {
    return {Kind, &Wait, &Stuck, Cause};
  }
};

/// \p Sleep waits on a condition variable or a semaphore.
std::optional<Hang> findMissedWakeUp(const WaitSite &At, const Step &Sleep);

} // namespace lifecycle
