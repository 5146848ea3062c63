// Evaluates expressions and variables.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Evaluator {
public:
  explicit Evaluator(Machine &Whole);

  Value evaluate(const Node &N, bool Reads = true);
  Value copyOf(Value Original);

private:
  void narrow(AccessPathList &Alternatives, const Node &N);
  Values evaluateFrom(const Node &N, size_t First);
  Value test(const Node &N);
  Value oneOf(const Node &N);
  Value allocate(const Node &N);
  Value move(const Node &N);
  Value call(const Node &N);
  Value invoke(const Node &N);
  Value evaluateForm(const Node &N, bool Reads);

  // Members.cpp
  Value global(const Node &N);
  Value container(const Node &N);
  const Type *typeOfField(const Node &N) const;
  void identifyByDeclaration(uint64_t Struct, Value &Object);
  Value variable(const Node &N, bool Reads);
  Value assignee(const Node &N);
  Value subscript(const Node &N);
  Value evaluateSlot(const Node &N);

  // Locals.cpp
  void let(const Node &N);
  void moveIntoLocal(const Value &Local, const Type *Declared,
                     const Value &Assigned);
  Value rebind(const Node &N);
  Value local(const Node &N);

  const ProgramIndex &Index;
  const Program &Facts;
  const Catalog &Libraries;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  CallPolicy &Policy;
  ControlFlow &Flow;
  Construction &Objects;
  Destruction &Lifetimes;
  Dispatcher &Calls;
  Closures &Functions;
  Statics &Globals;
  OpaqueCalls &Opaque;
  Paths &Route;
};

} // namespace lifecycle
