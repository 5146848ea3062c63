// The control flow of one root, with the functions that it calls inlined.
#pragma once

#include "model/EntryPoint.h"
#include "llvm/ADT/BitVector.h"

namespace lifecycle {

struct Edge {
  enum Form : uint8_t {
    Normal,
    /// To the head of a loop. Every other edge leads to a later block.
    Back,
    /// Into a callback that runs on another stack, and out of it again. The
    /// callback is placed where it is handed over.
    IntoCallback,
    OutOfCallback,
  };
  unsigned To = 0;
  Form Kind = Normal;
};

/// Nodes that run one after another.
struct Block {
  /// Positions among the graph's nodes, from Begin up to End. Those of an
  /// EventGraph are its root's steps.
  size_t Begin = 0;
  size_t End = 0;
  /// What chooses among the successors; null if that is not known.
  const Term *Condition = nullptr;
  llvm::SmallVector<Edge, 2> Successors = {};
  /// Without those of back edges.
  llvm::SmallVector<unsigned, 2> Predecessors = {};
};

/// A step is in several blocks if its function is called several times, or if
/// it destroys a local on several ways out of a scope.
class EventGraph {
public:
  static EventGraph &of(const EntryPoint &Root);
  explicit EventGraph(const EntryPoint &Root);

  /// The first one is the entry.
  llvm::ArrayRef<Block> blocks() const { return Blocks; }
  llvm::ArrayRef<unsigned> blocksOf(const Step &S) const {
    return BlocksOfSteps[S.Index];
  }
  /// Whether \p To comes after \p From, within one pass of each loop.
  bool reaches(unsigned From, unsigned To);

  const EntryPoint &Root;
  /// The relation Locks keeps its answers here, by the positions of the steps.
  std::vector<const LockSet *> HeldLocks;
  std::set<LockSet> DistinctLockSets;
  /// The relation Order keeps here which steps each step dominates.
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
