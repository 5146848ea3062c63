// The one solver for forward dataflow problems on blocks.
#pragma once

#include "graph/EventGraph.h"
#include <optional>

namespace lifecycle {

template <typename Analysis, typename State>
bool joinInto(const Analysis &Problem, std::optional<State> &Into, State From) {
  if (Into)
    return Problem.join(*Into, From);
  Into = std::move(From);
  return true;
}

/// Runs \p Problem to its fixed point. An analysis has these members:
///
///   using State = ...;                  // A lattice of finite height.
///   State initial() const;
///   bool join(State &Into, const State &From) const;  // Whether it changed.
///   bool follow(const Edge &, State &) const;         // False to block it.
///
/// \p Transfer is given the position of each node, and the state to update.
/// Without back edges, it meets each node once at most.
template <typename Analysis, typename Function>
void solveDataflow(llvm::ArrayRef<Block> Blocks, const Analysis &Problem,
                   Function Transfer) {
  using State = typename Analysis::State;
  std::vector<std::optional<State>> AtEntry(Blocks.size());
  AtEntry.front() = Problem.initial();
  // The blocks are in topological order, so take the lowest number first.
  std::set<unsigned> Pending{0};
  while (!Pending.empty()) {
    const unsigned Number = Pending.extract(Pending.begin()).value();
    State Now = *AtEntry[Number];
    for (size_t I = Blocks[Number].Begin; I < Blocks[Number].End; ++I)
      Transfer(I, Now);
    const auto Pass = [&](const Edge &Out, State Passed) {
      if (Problem.follow(Out, Passed) &&
          joinInto(Problem, AtEntry[Out.To], std::move(Passed)))
        Pending.insert(Out.To);
    };
    const llvm::ArrayRef<Edge> Edges = Blocks[Number].Successors;
    if (Edges.empty())
      continue;
    for (const Edge &Out : Edges.drop_back())
      Pass(Out, Now);
    Pass(Edges.back(), std::move(Now));
  }
}

/// Returns the state before each step, by its position in the entry point;
/// nothing for a step that no path reaches. The analysis also has this member:
///
///   void transfer(const Step &, State &) const;
template <typename Analysis>
std::vector<std::optional<typename Analysis::State>>
solveForSteps(const EventGraph &Graph, const Analysis &Problem) {
  using State = typename Analysis::State;
  std::vector<std::optional<State>> BeforeSteps(Graph.Root.Steps.size());
  solveDataflow(Graph.blocks(), Problem, [&](size_t I, State &Now) {
    joinInto(Problem, BeforeSteps[I], Now);
    Problem.transfer(Graph.Root.Steps[I], Now);
  });
  return BeforeSteps;
}

} // namespace lifecycle
