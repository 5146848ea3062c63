#include "graph/EventGraph.h"
#include "graph/StepBlocks.h"

namespace lifecycle {

EventGraph &EventGraph::of(const EntryPoint &Root) {
  if (!Root.Graph)
    Root.Graph = std::make_shared<EventGraph>(Root);
  return *Root.Graph;
}

EventGraph::EventGraph(const EntryPoint &Root)
    : Root(Root), Blocks(buildBlocks(Root)), BlocksOfSteps(Root.Steps.size()) {
  for (unsigned Number = 0; Number < Blocks.size(); ++Number) {
    const Block &Next = Blocks[Number];
    for (size_t I = Next.Begin; I < Next.End; ++I)
      BlocksOfSteps[I].push_back(Number);
    for (const Edge &Out : Next.Successors)
      if (Out.Kind != Edge::Back)
        Blocks[Out.To].Predecessors.push_back(Number);
  }
}

llvm::BitVector EventGraph::search(unsigned Start, bool Forward) const {
  llvm::BitVector Found(Blocks.size());
  llvm::SmallVector<unsigned> Pending{Start};
  const auto Add = [&](unsigned Next) {
    if (!Found.test(Next))
      Pending.push_back(Next);
    Found.set(Next);
  };
  while (!Pending.empty()) {
    const Block &Next = Blocks[Pending.pop_back_val()];
    if (!Forward)
      llvm::for_each(Next.Predecessors, Add);
    else
      for (const Edge &Out : Next.Successors)
        if (Out.Kind != Edge::Back)
          Add(Out.To);
  }
  return Found;
}

bool EventGraph::reaches(unsigned From, unsigned To) {
  if (From >= To)
    return false;
  if (const auto Known = After.find(From); Known != After.end())
    return Known->second.test(To);
  if (const auto Known = Before.find(To); Known != Before.end())
    return Known->second.test(From);
  // Callers test many steps against a fixed one, so search from the fixed one.
  if (AskedTargets.insert(To).second)
    return (After[From] = search(From, /*Forward=*/true)).test(To);
  return (Before[To] = search(To, /*Forward=*/false)).test(From);
}

} // namespace lifecycle
