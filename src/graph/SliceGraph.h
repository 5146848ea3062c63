// An entry point's control flow, reduced to what affects one handle's state.
#pragma once

#include "graph/EventGraph.h"
#include "graph/Slice.h"

namespace lifecycle {

struct SliceNode {
  enum Form : uint8_t {
    Event,
    Bind,
    /// The condition of an `if`, &&, || or `case` has the value Truth.
    Assume,
    /// The condition of a loop has the value Truth.
    LoopTest,
    /// A return, a throw or a goto.
    Jump,
    /// A call that is not inlined throws.
    CallThrows,
    /// A jump leaves a loop that acts on the handle, after the first iteration.
    LeavesLoop,
    /// The first iteration of a loop that starts the resource ends, at the
    /// `continue` What, or else at the end of its body.
    EndOfIteration,
    /// It is not known whether the code that follows runs.
    Unknown,
    EndOfCall,
    /// The end of code that began at node Begin and has these Effects.
    EndOfCode,
    Returned,
    Thrown,
  };
  Form Kind = Event;
  const Item *What = nullptr;
  bool Truth = true;
  /// The call that contains the node; null in the entry point itself.
  const Region *Function = nullptr;
  /// The call site at which control left the root's own code.
  Location Site = {};
  /// The innermost loop of its function, or a loop over a range in a caller.
  const Region *Loop = nullptr;
  unsigned Pass = 0;
  /// The node is in a branch of an `if`, in its own function or in a caller.
  bool IsInBranch = false;
  /// It is in a try block of its own function, or of the caller.
  bool IsInTry = false;
  size_t Begin = 0;
  const CodeEffects *Effects = nullptr;
};

/// Calls are inlined and loops are unrolled, so it has no back edge.
struct SliceGraph {
  SliceGraph(const Region &Root, const AccessPath *Self, Slice &Relevant);

  std::vector<Block> Blocks;
  std::vector<SliceNode> Nodes;
  std::deque<CodeEffects> Effects;
};

} // namespace lifecycle
