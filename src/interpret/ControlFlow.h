// Turns blocks, branches and loops into regions and their guards.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class ControlFlow {
public:
  explicit ControlFlow(Machine &Whole);

  Value block(const Node &N);
  Value branch(const Node &N);
  void loop(const Node &N);
  /// Models a loop that runs inside a library function.
  void loopOverRange(Location At, llvm::function_ref<void()> Body);
  void tryBlock(const Node &N);
  void exitLoops(size_t Count);
  void leave(const Node &N);

private:
  void pushGuard(const Condition *Test);

  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  Evaluator &Expressions;
  Destruction &Lifetimes;
  Paths &Route;
};

} // namespace lifecycle
