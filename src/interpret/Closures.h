// Lambdas, bound functions and function objects, and calls of them.
#pragma once

#include "interpret/Loan.h"
#include "interpret/Parts.h"

namespace lifecycle {

class Closures {
public:
  explicit Closures(Machine &Whole);

  const Callable *makeCallable(Callable New);
  Value callablesOf(const Value &V, StringRef Entry = "operator()");
  Value callablesUnder(const Value &V);
  Value invokeOne(const Callable &C, CallSite Site);
  Value invoke(const Value &Function, const CallSite &Site);
  void mayRun(Region::Form How, const Value &Function, CallSite Site);
  /// The arguments that a library passes to the callbacks of \p Emitter.
  Values argumentsFrom(const Value &Emitter);
  void trigger(const Value &Emitter, const CallSite &Site);
  /// The lambdas that capture the root's `this` but were never seen to run.
  std::vector<const Function *> idleLambdas() const;
  /// Records the locals of the running function that the lambda of \p Closure
  /// refers to.
  void noteLoan(const Node &Closure);
  const Loans &loans() const { return Lent; }

private:
  const ProgramIndex &Index;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  Dispatcher &Calls;
  Summaries &Bodies;

  KeyMap<Callable> Callables;
  llvm::DenseSet<const Node *> Triggering;
  Loans Lent;
};

} // namespace lifecycle
