// Turns nested regions into blocks and edges: the jumps, the destructors that
// they run, and the handlers of exceptions.
#pragma once

#include "graph/EventGraph.h"

namespace lifecycle {

/// A derived class decides what the blocks hold, and which calls are inlined.
class BlockBuilder {
public:
  virtual ~BlockBuilder() = default;

protected:
  /// The predecessor blocks of the code that is being added.
  using Sources = llvm::SmallVector<unsigned, 2>;

  /// A jump whose target has not been added yet.
  struct PendingJump {
    Control::Form Kind;
    uintptr_t Label;
    /// The jump destroys the locals up to this index.
    uint32_t Declared;
    Sources From;
  };

  /// An iterator over the steps and child scopes of one inlined region.
  struct LayoutCursor {
    /// Null for a region that has no steps.
    const Scope *In = nullptr;
    size_t NextStep = In ? In->Begin : 0;
    const Scope *NextChild = In ? In->FirstChild : nullptr;
  };

  /// If \p LibrariesThrow is set, catch handlers also get edges for exceptions
  /// that do not come from a visible throw.
  explicit BlockBuilder(bool LibrariesThrow) : LibrariesThrow(LibrariesThrow) {}

  /// Adds an event, or a nested region.
  virtual void addItem(const Item &Next, LayoutCursor &At) = 0;
  /// Adds the control at the front of \p Rest, which is not an `if` or a `try`.
  virtual void addControl(llvm::ArrayRef<Item> Rest) = 0;
  /// Adds the branches of \p Fork or, if that is null, the possible targets of
  /// a call. A branch that does nothing has no item in \p Arms.
  virtual void addAlternatives(const Item *Fork, llvm::ArrayRef<Item> Arms,
                               LayoutCursor &At) = 0;

  void addRegion(const Region &Code, const Scope *In);
  /// Inlines the function that \p Call calls.
  void addBody(const Item &Call, const Scope *In);
  void addNode(size_t Index);
  /// Adds a jump from here, and lets control fall through as well.
  void addJump(Control::Form Kind, const Item &At, uintptr_t Label = 0,
               const Term *Condition = nullptr);

  unsigned beginBlock(Edge::Form Kind = Edge::Normal);
  /// Ends the open block, and returns it as the next code's only predecessor.
  Sources branchOn(const Term *Condition);
  /// Makes \p From the only predecessors of the code that is added next.
  void continueFrom(const Sources &From);
  void mergeIn(const Sources &More);
  Sources takeJumps(Control::Form Kind, uintptr_t Label = 0);

  /// Whether a try block of this function, or of its caller, is open.
  bool isInTry() const {
    return !Tries.empty() && Running.size() <= Tries.back().Depth + 1;
  }

  std::vector<Block> Blocks;
  /// The predecessors of the next node; empty in unreachable code.
  Sources Current;
  /// These two belong to the function that is being added.
  std::vector<PendingJump> Jumps;
  llvm::DenseMap<uintptr_t, unsigned> Labels;
  llvm::DenseSet<const Region *> Running;

private:
  struct OpenTry {
    Sources Entry;
    std::vector<PendingJump> Outer;
    /// How many calls were running at its start.
    size_t Depth;
  };

  void addCleanup(const Item &Next, LayoutCursor &At);
  size_t addHandlers(llvm::ArrayRef<Item> Rest, LayoutCursor &At);

  const bool LibrariesThrow;
  /// Whether more nodes may go into the last block.
  bool IsOpen = false;
  std::vector<OpenTry> Tries;
  bool InCleanupCopy = false;
};

bool isAlwaysTrue(const Term *Condition);

/// Whether only a jump can end the loop \p Body, as in `for (;;)`.
bool repeatsUntilLeft(const Region &Body);

} // namespace lifecycle
