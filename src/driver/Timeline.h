// When, in its owner's shutdown, each thing happens to a resource.
#pragma once

#include "driver/Account.h"
#include "model/Ledger.h"

namespace lifecycle {

class Timeline {
public:
  explicit Timeline(const SubjectModel &Model);

  std::vector<Moment> ofResource(const Resource &R,
                                 llvm::ArrayRef<const Entry *> Owed) const;
  std::vector<Moment> ofSignal(const Verdict &Hooked) const;
  std::vector<Moment> ofLoop(const Step &Run) const;
  /// One call that runs each event loop.
  StepList loopRuns() const;

private:
  uint32_t turnOf(const Step &S) const;
  Moment momentAt(Moment::Form Kind, const Step &S) const;
  const Step *onWayOut(const Step *S) const;
  const Step *findWakeUp(const Resource &Work) const;

  const SubjectModel &Model;
  /// The turn of the first step of each trace that is part of the shutdown.
  llvm::DenseMap<const Trace *, uint32_t> FirstTurns;
  /// In a service's main, each event has the turn of its last occurrence.
  llvm::DenseMap<const Event *, uint32_t> LastTurns;
  uint32_t ExitTurn = 0;
};

} // namespace lifecycle
