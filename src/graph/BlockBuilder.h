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
  /// The blocks from which control comes to the code that is being added.
  using Sources = llvm::SmallVector<unsigned, 2>;

  /// A jump whose target has not been met yet.
  struct PendingJump {
    Control::Form Kind;
    uintptr_t Label;
    /// The locals up to this one are destroyed on the way.
    uint32_t Declared;
    Sources From;
  };

  /// The steps and the scopes of one visit of a region, in their order.
  struct LayoutCursor {
    /// Null for a region that has no steps.
    const Scope *In = nullptr;
    size_t NextStep = In ? In->Begin : 0;
    const Scope *NextChild = In ? In->FirstChild : nullptr;
  };

  /// \p LibrariesThrow gives the handlers of a try block edges that no visible
  /// throw accounts for.
  explicit BlockBuilder(bool LibrariesThrow) : LibrariesThrow(LibrariesThrow) {}

  /// Adds an event, or a nested region.
  virtual void addItem(const Item &Next, LayoutCursor &At) = 0;
  /// Adds the control at the front of \p Rest, which is no `if` and no `try`.
  virtual void addControl(llvm::ArrayRef<Item> Rest) = 0;
  /// Adds the sides of \p Fork or, if that is null, the targets of a call that
  /// has several. An arm that does nothing has no item.
  virtual void addAlternatives(const Item *Fork, llvm::ArrayRef<Item> Arms,
                               LayoutCursor &At) = 0;

  void addRegion(const Region &Code, const Scope *In);
  /// Inlines the function that \p Call calls.
  void addBody(const Item &Call, const Scope *In);
  void addNode(size_t Index);
  /// Lets control leave here as well as go on.
  void addJump(Control::Form Kind, const Item &At, uintptr_t Label = 0,
               const Term *Condition = nullptr);

  unsigned beginBlock(Edge::Form Kind = Edge::Normal);
  /// Ends the open block, and returns it as the one source of what follows.
  Sources branchOn(const Term *Condition);
  /// What is added next comes after \p From, and after nothing else.
  void continueFrom(const Sources &From);
  void mergeIn(const Sources &More);
  Sources takeJumps(Control::Form Kind, uintptr_t Label = 0);

  std::vector<Block> Blocks;
  /// Empty in code that cannot be reached.
  Sources Current;
  /// These two belong to the function that is being added.
  std::vector<PendingJump> Jumps;
  llvm::DenseMap<uintptr_t, unsigned> Labels;
  llvm::DenseSet<const Region *> Running;

private:
  struct OpenTry {
    Sources Entry;
    std::vector<PendingJump> Outer;
  };

  void addCleanup(const Item &Next, LayoutCursor &At);
  size_t addHandlers(llvm::ArrayRef<Item> Rest, LayoutCursor &At);

  const bool LibrariesThrow;
  /// Whether more nodes may go into the last block.
  bool IsOpen = false;
  std::vector<OpenTry> Tries;
  bool InCleanupCopy = false;
};

} // namespace lifecycle
