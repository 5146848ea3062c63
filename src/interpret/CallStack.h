// The calls that are being followed.
#pragma once

#include "interpret/Summary.h"
#include "memory/Value.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace lifecycle {

struct OpenLoop {
  size_t FirstGuard;
  llvm::SmallVector<const Condition *, 2> Exits;
};

/// The dynamic type of an object while a constructor or destructor runs.
struct Narrowing {
  AccessPath *Object = nullptr;
  const Class *To = nullptr;
};

struct Frame {
  const void *Identity = nullptr;
  const Function *Running = nullptr;
  StringRef File;
  /// The summary of Running, and the part of it that is being recorded.
  const Region *Whole = nullptr;
  Region *Out = nullptr;
  Value This;
  Values Locals;
  Value Result;
  Narrowing Narrowed;
  /// Each condition that guards this point, with the conjunction up to it.
  std::vector<std::pair<const Condition *, const Condition *>> Guards;
  std::vector<OpenLoop> Loops;
  /// The declarations of the locals to destroy at the end of their blocks, each
  /// with its 1-based number in declaration order.
  std::vector<std::pair<const Node *, uint32_t>> Cleanups;
  uint32_t Declared = 0;
  uint32_t CleaningUp = 0;
  /// The longer-lived objects that were moved into locals.
  AccessPathList Taken;
  llvm::SmallVector<const Condition *, 2> Returns;
  unsigned Tries = 0;
  /// The distance from the root, as CallPolicy::distanceOf() measures it.
  unsigned Distance = 0;
  /// This is the synthetic frame that calls one of the root's entry points.
  bool IsEntryPoint = false;
  /// This frame is called directly from that synthetic frame.
  bool IsOutermost = false;
  /// The statement before this one does not fall through.
  bool Left = false;
};

class CallStack {
public:
  Frame &top() const {
    assert(Top && "no entry point is running");
    return *Top;
  }
  /// Runs \p Body with \p New on top.
  void runIn(Frame &New, llvm::function_ref<void()> Body);
  Location locate(const Node &N) const { return {top().File, N.Offset}; }
  /// Whether one more call would be too deep for the thread's stack.
  bool isFull() const;

private:
  Frame *Top = nullptr;
  unsigned Depth = 0;
};

} // namespace lifecycle
