// The one solver for forward dataflow problems on an event graph.
#pragma once

#include "graph/EventGraph.h"
#include <optional>

namespace lifecycle {

/// Returns the state before each step, by its position in the trace; nothing
/// for a step that no path reaches. An analysis has these members:
///
///   using State = ...;                  // A lattice of finite height.
///   State initial() const;
///   bool join(State &Into, const State &From) const;  // Whether it changed.
///   void transfer(const Step &, State &) const;
///   bool follow(const Edge &, State &) const;         // False to block it.
template <typename Analysis>
std::vector<std::optional<typename Analysis::State>>
solveDataflow(const EventGraph &Graph, const Analysis &Problem) {
  using State = typename Analysis::State;
  const auto JoinInto = [&](std::optional<State> &Into, const State &From) {
    if (Into)
      return Problem.join(*Into, From);
    Into = From;
    return true;
  };

  const llvm::ArrayRef<Block> Blocks = Graph.blocks();
  std::vector<std::optional<State>> AtEntry(Blocks.size());
  std::vector<std::optional<State>> BeforeSteps(Graph.Root.Steps.size());
  AtEntry.front() = Problem.initial();
  // The blocks are in topological order, so the lowest is the best to take.
  std::set<unsigned> Pending{0};
  while (!Pending.empty()) {
    const unsigned Number = Pending.extract(Pending.begin()).value();
    State Now = *AtEntry[Number];
    for (size_t I = Blocks[Number].Begin; I < Blocks[Number].End; ++I) {
      JoinInto(BeforeSteps[I], Now);
      Problem.transfer(Graph.Root.Steps[I], Now);
    }
    for (const Edge &Out : Blocks[Number].Successors)
      if (State Passed = Now;
          Problem.follow(Out, Passed) && JoinInto(AtEntry[Out.To], Passed))
        Pending.insert(Out.To);
  }
  return BeforeSteps;
}

} // namespace lifecycle
