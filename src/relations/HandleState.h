// The states in which one handle can be: idle, running or ended, each with the
// values of the variables that guard it.
#pragma once

#include "graph/SliceGraph.h"
#include "model/Fault.h"
#include "relations/GuardValues.h"

namespace lifecycle {

class HandleState {
public:
  struct Outcome {
    PathStates Returned;
    PathStates Thrown;
    /// At a call that ends the process in order.
    PathStates Exited;
  };
  struct Invalid {
    InvalidCall Fault;
    PathState Before;
  };

  /// For \p AsLocal, the handle is its function's to close until it is stored
  /// or returned.
  HandleState(const RootModel &Model, const Resource &R, Slice &Relevant,
              bool AsLocal)
      : Model(Model), R(R), Relevant(Relevant), AsLocal(AsLocal),
        Tests(Model, R, Relevant) {}

  /// The states in which \p Method can end, if it begins in those of \p From.
  Outcome follow(const EntryPoint &Method, Stage As, PathStates From);

  /// Whether it has stopped following paths, as there were too many.
  bool isExhausted() const { return Transfers > MostTransfers; }

  std::vector<Invalid> InvalidCalls;
  /// The states in which the handle was destroyed while it was running.
  PathStates Abandoned;

private:
  static constexpr size_t MostTransfers = 40'000;

  /// These give the states after the node Here.
  PathStates transfer(PathState State);
  PathStates assume(PathState State);
  PathStates testLoop(const PathState &State);
  PathStates jump(PathState State);
  PathStates throwFromCall(PathState State) const;
  PathState endCode(PathState State) const;

  bool isOrdinaryExit() const;
  bool isOnItsWay(const PathState &State) const;
  bool isExpected(const Control &Fork, bool Truth, const PathState &State);
  StringRef functionName() const;

  // HandleTransitions.cpp. False ends the path.
  bool apply(const Event &Done, PathState &State);
  bool applyToHandle(const Event &Done, PathState &State);
  void start(const Event &Done, PathState &State);
  bool overwrites(const Event &Start, const PathState &State) const;
  void forbid(InvalidCall::Form Kind, const Event &Done,
              const PathState &State);

  const RootModel &Model;
  const Resource &R;
  Slice &Relevant;
  const bool AsLocal;
  GuardValues Tests;
  std::map<const EntryPoint *, SliceGraph> Graphs;
  const SliceNode *Here = nullptr;
  Outcome Reached;
  size_t Transfers = 0;
};

} // namespace lifecycle
