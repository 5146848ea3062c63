// The control flow of one root, cut down to what one handle's state depends on.
#pragma once

#include "graph/EventGraph.h"
#include "graph/Slice.h"

namespace lifecycle {

struct SliceNode {
  enum Form : uint8_t {
    Event,
    Bind,
    /// The condition of an `if`, of a && or a ||, or of a `case` is Truth.
    Assume,
    /// The condition of a loop is Truth.
    LoopTest,
    /// A return, a throw or a goto.
    Jump,
    /// A call that is not inlined throws.
    CallThrows,
    /// A jump leaves a loop that acts on the handle, in a later pass.
    LeavesLoop,
    /// It is not known whether the code that follows runs.
    Unknown,
    EndOfCall,
    /// Code that has these Effects, and that began at the node Begin, ends.
    EndOfCode,
    Returned,
    Thrown,
  };
  Form Kind = Event;
  const Item *What = nullptr;
  bool Truth = true;
  /// The call that it stands in; null in the root itself.
  const Region *Function = nullptr;
  /// Where the root's own code was left.
  Location Site = {};
  /// The innermost loop of its function, or a loop over a range in a caller.
  const Region *Loop = nullptr;
  unsigned Pass = 0;
  /// It stands in an arm of an `if`, of its own function or of a caller.
  bool IsInBranch = false;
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
