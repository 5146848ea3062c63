// Evaluates expressions and variables.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Evaluator {
public:
  explicit Evaluator(Machine &Whole);

  Value evaluate(const Node &N, bool Reads = true);
  Value copyOf(Value Original);
  void beginPass() { Initialized.clear(); }
  /// Runs the initialiser of a global, once in a pass.
  void initialize(const Function &Initializer, Location At);

private:
  void narrow(PlaceList &Alternatives, const Node &N);
  Values evaluateFrom(const Node &N, size_t First);
  Value test(const Node &N);
  Value global(const Node &N);
  Value variable(const Node &N, bool Reads);
  Value assignee(const Node &N);
  Value subscript(const Node &N);
  void let(const Node &N);
  Value rebind(const Node &N);
  Value evaluateForm(const Node &N, bool Reads);
  Value evaluateSlot(const Node &N);

  const ProgramIndex &Index;
  const Catalog &Libraries;
  const Subject &Judged;
  Heap &Places;
  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  CallPolicy &Policy;
  ControlFlow &Flow;
  Construction &Objects;
  Destruction &Lifetimes;
  Dispatcher &Calls;
  Summaries &Bodies;
  Closures &Functions;

  llvm::DenseMap<std::pair<uint64_t, StringRef>, Place *> Globals;
  llvm::DenseSet<const Function *> Initialized;
};

} // namespace lifecycle
