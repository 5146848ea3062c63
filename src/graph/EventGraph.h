// The control-flow graph of one entry point, with its callees inlined.
#pragma once

#include "model/EntryPoint.h"
#include "llvm/ADT/BitVector.h"

namespace lifecycle {

struct Edge {
  enum Form : uint8_t {
    Normal,
    /// To the head of a loop. Every other edge leads to a later block.
    Back,
    /// Into and out of a callback that runs on another stack. The callback's
    /// blocks are placed where it is registered.
    IntoCallback,
    OutOfCallback,
  };
  unsigned To = 0;
  Form Kind = Normal;
};

/// Nodes that run one after another.
struct Block {
  /// The block's nodes have the indices [Begin, End). In an EventGraph, the
  /// nodes are the entry point's steps.
  size_t Begin = 0;
  size_t End = 0;
  /// The condition that selects the successor; null if it is not known.
  const Term *Condition = nullptr;
  llvm::SmallVector<Edge, 2> Successors = {};
  /// Excludes the sources of back edges.
  llvm::SmallVector<unsigned, 2> Predecessors = {};
};

/// A step is in several blocks if its function is called several times, or if
/// it destroys a local at several exits from a scope.
class EventGraph {
public:
  static EventGraph &of(const EntryPoint &Root);
  explicit EventGraph(const EntryPoint &Root);

  /// The first one is the entry.
  llvm::ArrayRef<Block> blocks() const { return Blocks; }
  llvm::ArrayRef<unsigned> blocksOf(const Step &S) const {
    return BlocksOfSteps[S.Index];
  }
  /// Whether \p To is reachable from \p From without taking a back edge.
  bool reaches(unsigned From, unsigned To);

  const EntryPoint &Root;
  /// A cache for the Locks relation, indexed by step.
  std::vector<const LockSet *> HeldLocks;
  std::set<LockSet> DistinctLockSets;
  /// A cache for the Order relation: the steps that each step dominates.
  llvm::DenseMap<const Step *, llvm::BitVector> Dominated;

private:
  llvm::BitVector search(unsigned Start, bool Forward) const;

  std::vector<Block> Blocks;
  std::vector<llvm::SmallVector<unsigned, 1>> BlocksOfSteps;
  llvm::DenseMap<unsigned, llvm::BitVector> After;
  llvm::DenseMap<unsigned, llvm::BitVector> Before;
  llvm::DenseSet<unsigned> AskedTargets;
};

} // namespace lifecycle
