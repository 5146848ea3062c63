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

/// While a constructor or destructor runs, its object has its class.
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
  /// The tests on the way to here, and the conjunction up to each.
  std::vector<std::pair<const Condition *, const Condition *>> Guards;
  std::vector<OpenLoop> Loops;
  /// The declarations of the locals to destroy as their blocks end, each with
  /// its count among all that have been.
  std::vector<std::pair<const Node *, uint32_t>> Cleanups;
  uint32_t Declared = 0;
  uint32_t CleaningUp = 0;
  /// The lasting objects that were moved into locals.
  AccessPathList Taken;
  llvm::SmallVector<const Condition *, 2> Returns;
  unsigned Tries = 0;
  /// How far the calls on the way here have led from the root.
  unsigned Distance = 0;
  /// It runs no function, but calls one of the root's entry points.
  bool IsEntryPoint = false;
  /// An entry point calls it.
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
