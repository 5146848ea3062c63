// Decides which calls are followed.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class CallPolicy {
public:
  explicit CallPolicy(Machine &Whole);

  enum Treatment : uint8_t { Follow, AsPlainData, ByModRef };

  /// If false, the call is skipped, as it is passed nothing of the root's.
  bool isWorthFollowing(const Function &F, const CallSite &Site) const;
  unsigned distanceOf(const Function &F, const CallSite &Site) const;
  /// A call keeps its treatment in later passes, while any budget is left.
  Treatment treatmentOf(const Function &F, const CallSite &Site,
                        unsigned Distance);

  void beginPass() { Spent = 0; }
  /// Runs \p Body, a signal handler, on a budget of its own.
  void runAsHandler(llvm::function_ref<void()> Body);
  /// Runs code that comes late in a pass, and matters too much to be cut short.
  void runWithNewBudget(llvm::function_ref<void()> Body);
  bool isInHandler() const { return InHandler; }
  void spend(size_t Nodes) { Spent += Nodes; }

private:
  bool mayAbortShutdown(const Function &F) const;
  bool isPlainDataCall(const Function &F, const CallSite &Site) const;
  size_t percentSpent() const;
  Treatment choose(const Function &F, const CallSite &Site,
                   unsigned Distance) const;

  const ProgramIndex &Index;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  AccessPath *const Self;
  CallStack &Stack;
  Recorder &Out;

  size_t Spent = 0;
  bool InHandler = false;
  llvm::DenseMap<
      std::tuple<const void *, const Node *, const Function *, unsigned>,
      Treatment>
      Chosen;
};

} // namespace lifecycle
