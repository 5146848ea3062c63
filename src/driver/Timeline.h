// Orders the events of each resource within its owner's shutdown.
#pragma once

#include "driver/RootStatus.h"
#include "model/ResultTable.h"

namespace lifecycle {

class Timeline {
public:
  explicit Timeline(const RootModel &Model);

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

  const RootModel &Model;
  /// The position (Moment::Turn) of the first step of each entry point that is
  /// part of the shutdown.
  llvm::DenseMap<const EntryPoint *, uint32_t> FirstTurns;
  /// In a service's main, the position of each event's last occurrence.
  llvm::DenseMap<const Event *, uint32_t> LastTurns;
  uint32_t ExitTurn = 0;
};

} // namespace lifecycle
