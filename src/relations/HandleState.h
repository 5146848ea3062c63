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
    /// The states at calls that exit the process normally.
    PathStates Exited;
  };
  struct Invalid {
    InvalidCall Fault;
    PathState Before;
  };

  /// If \p AsLocal is set, the function must close the handle unless it stores
  /// or returns it.
  HandleState(const RootModel &Model, const Resource &R, Slice &Relevant,
              bool AsLocal)
      : Model(Model), R(R), Relevant(Relevant), AsLocal(AsLocal),
        Tests(Model, R, Relevant) {}

  /// The states in which \p Method can end, if it begins in those of \p From.
  Outcome follow(const EntryPoint &Method, Stage As, PathStates From);

  /// Whether the analysis gave up because there were too many paths.
  bool isExhausted() const { return Transfers > MostTransfers; }

  std::vector<Invalid> InvalidCalls;
  /// The states in which the handle was destroyed while it was running.
  PathStates Abandoned;
  /// The states at each `continue` of the loop around a local's start. The end
  /// of the loop's body has no location.
  std::map<Location, PathStates> Repeated;

private:
  static constexpr size_t MostTransfers = 40'000;

  /// These return the states after the node Here.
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

  // Defined in HandleTransitions.cpp. A result of false ends the path.
  bool apply(const Event &Done, PathState &State);
  bool applyToHandle(const Event &Done, PathState &State);
  void start(const Event &Done, PathState &State);
  bool replacesOnlyCopy(const Event &Start, const PathState &State) const;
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
