#include "interpret/ControlFlow.h"
#include "interpret/Machine.h"
#include "interpret/TailMerging.h"
#include "program/NodeQueries.h"

namespace lifecycle {

ControlFlow::ControlFlow(Machine &Whole)
    : Stack(Whole.Stack), Out(Whole.Out), Tests(Whole.Tests),
      Expressions(Whole.Expressions), Lifetimes(Whole.Lifetimes),
      Route(Whole.Route) {}

void ControlFlow::pushGuard(const Condition *Test) {
  const Condition *All =
      Stack.top().Guards.empty()
          ? Test
          : Tests.condition(Condition::All,
                            {Stack.top().Guards.back().second, Test});
  Stack.top().Guards.emplace_back(Test, All);
}

Value ControlFlow::block(const Node &N) {
  const size_t Guards = Stack.top().Guards.size();
  const size_t Cleanups = Stack.top().Cleanups.size();
  const auto IsLabel = [](const Node &Part) {
    return Part.Kind == Node::Label;
  };
  Stack.top().Left = false;
  Value Last;
  for (const Node &Statement : N.Children) {
    // A statement after a jump is reached only through a label.
    if (Stack.top().Left && Statement.Kind != Node::Let &&
        !anyNode(Statement, IsLabel))
      continue;
    // A declaration still gives its variable an access path.
    Stack.top().Left &= Statement.Kind == Node::Let;
    Last = Expressions.evaluate(Statement);
    // A member that is moved into a discarded result dies with that.
    if (Statement.Kind == Node::Call && Statement.Target->InLibrary &&
        Last.Moved && Statement.Target->Result &&
        Statement.Target->Result->Shape == Type::Object)
      for (AccessPath *Discarded : Last.Places)
        Lifetimes.destroyObject(Discarded, Statement.ValueType,
                                Stack.locate(Statement));
  }
  Stack.top().Guards.resize(Guards);
  Lifetimes.destroyLocals(Cleanups);
  return Last;
}

Value ControlFlow::branch(const Node &N) {
  const Value Decider = Expressions.evaluate(N.Children[0]);
  const Condition *Test = Tests.truthOf(Decider);
  if (Test->Kind == Condition::Fixed)
    return Expressions.evaluate(N.Children[Test->Truth ? 1 : 2]);

  const std::array Sides = {Test, Tests.condition(Condition::Not, Test)};
  Control *Fork =
      Route.mark({Control::If, Route.termOf(Decider)}, Stack.locate(N));
  const Term *Outcome =
      Paths::isTested(N.ValueType) ? Route.variable(&N) : nullptr;
  std::array<bool, 2> Left{};
  std::array<Region *, 2> Regions{};
  Value Result;
  llvm::SmallVector<const Condition *, 3> Influences{Test};
  for (size_t Side = 0; Side < Sides.size(); ++Side) {
    const size_t Guards = Stack.top().Guards.size();
    Region &Taken = Out.nest(Region::Branch, Stack.locate(N), [&] {
      pushGuard(Sides[Side]);
      Stack.top().Left = false;
      const Value Chosen = Expressions.evaluate(N.Children[Side + 1]);
      Result.add(Chosen);
      if (Outcome)
        Route.bind(Outcome, Route.termOf(Chosen), Stack.locate(N));
      if (N.ValueType)
        Influences.push_back(Tests.truthOf(Chosen));
      Stack.top().Guards.resize(Guards);
    });
    Regions[Side] = &Taken;
    Taken.Choice = &N;
    Taken.IsSide = true;
    if (Fork)
      Fork->Sides[Side] = &Taken;
    Taken.Leaves = Left[Side] = Stack.top().Left;
  }
  if (!Left[0] && !Left[1] && !N.ValueType)
    for (const Item &Common : takeCommonTail(*Regions[0], *Regions[1]))
      Out.repeat(Common);
  Stack.top().Left = Left[0] && Left[1];
  // After an early exit, the rest of the block depends on the test.
  if (Left[0] != Left[1])
    pushGuard(Sides[Left[0] ? 1 : 0]);
  Result.Exact = Outcome;
  if (N.ValueType)
    Result.Truth = Tests.condition(Condition::DependsOn, Influences);
  return Result;
}

void ControlFlow::loop(const Node &N) {
  const size_t Guards = Stack.top().Guards.size();
  Region &Pass = Out.nest(Region::Loop, Stack.locate(N), [&] {
    Event &Head = Out.emit(EventKind::Loop, nullptr, Stack.locate(N));
    const Value Decider = Expressions.evaluate(N.Children[0]);
    const Condition *Continues = Tests.truthOf(Decider);
    Route.mark({Control::While, Route.termOf(Decider)}, Stack.locate(N));
    Stack.top().Loops.push_back(
        {Guards, {Tests.condition(Condition::Not, Continues)}});
    Expressions.evaluate(N.Children[1]);
    Head.Until =
        Tests.condition(Condition::Any, Stack.top().Loops.back().Exits);
    Stack.top().Loops.pop_back();
    Stack.top().Guards.resize(Guards);
  });
  const auto Form = static_cast<LoopForm>(N.Number);
  Pass.Counted = Form == LoopForm::OverRange || Form == LoopForm::Once;
  Pass.RunsOnceAtLeast = Form == LoopForm::DoWhile || Form == LoopForm::Once;
  Pass.Caught = Stack.top().Tries > 0;
  Stack.top().Left = false;
}

void ControlFlow::loopOverRange(Location At, llvm::function_ref<void()> Body) {
  Out.nest(Region::Loop, At,
           [&] {
             Out.emit(EventKind::Loop, nullptr, At).Until =
                 Tests.condition(Condition::Untracked);
             Route.mark({Control::While, Route.termOf({})}, At);
             Body();
           })
      .Counted = true;
}

void ControlFlow::tryBlock(const Node &N) {
  Route.mark({Control::Try}, Stack.locate(N));
  ++Stack.top().Tries;
  Expressions.evaluate(N.Children.front());
  --Stack.top().Tries;
  const size_t Guards = Stack.top().Guards.size();
  for (const Node &Handler : llvm::drop_begin(N.Children)) {
    Region &Caught = Out.nest(Region::Branch, Stack.locate(N), [&] {
      pushGuard(Tests.condition(Condition::Untracked));
      // Mark the handler, so that its region is kept even if it is empty.
      Route.mark({Control::Label}, Stack.locate(N));
      Expressions.evaluate(Handler);
      Stack.top().Guards.resize(Guards);
    });
    Caught.Leaves = Stack.top().Left;
    Caught.Catches = true;
  }
  Route.mark({Control::EndTry}, Stack.locate(N));
  Stack.top().Left = false;
}

/// Notes that the \p Count innermost loops end here.
void ControlFlow::exitLoops(size_t Count) {
  for (OpenLoop &Open :
       llvm::MutableArrayRef<OpenLoop>(Stack.top().Loops).take_back(Count)) {
    llvm::SmallVector<const Condition *> OnTheWay;
    for (const auto &Guard :
         llvm::drop_begin(Stack.top().Guards, Open.FirstGuard))
      OnTheWay.push_back(Guard.first);
    Open.Exits.push_back(OnTheWay.empty()
                             ? Tests.condition(Condition::Counter)
                             : Tests.condition(Condition::All, OnTheWay));
  }
}

static Control::Form controlFor(Node::Form Jump) {
  switch (Jump) {
  case Node::Return:
    return Control::Return;
  case Node::Throw:
    return Control::Throw;
  case Node::Break:
    return Control::Break;
  case Node::Continue:
    return Control::Continue;
  default:
    return Control::Goto;
  }
}

void ControlFlow::leave(const Node &N) {
  const Value Operand =
      N.Children.empty() ? Value() : Expressions.evaluate(N.Children[0]);
  if (N.Kind == Node::Return) {
    if (Paths::isTested(Operand.Static) || Operand.Exact)
      Route.bind(Route.variable(Stack.top().Running), Route.termOf(Operand),
                 Stack.locate(N));
    for (AccessPath *P :
         Stack.top().IsOutermost ? Operand.Places : AccessPathList())
      if (P->IsHandle)
        Out.emit(EventKind::Store, P, Stack.locate(N));
    Stack.top().Result.add(Operand);
    Stack.top().Returns.push_back(Tests.truthOf(Operand));
    if (!Stack.top().Guards.empty())
      Stack.top().Returns.push_back(Stack.top().Guards.back().second);
  }
  if (N.Kind == Node::Throw)
    Out.emit(EventKind::Throw, nullptr, Stack.locate(N));
  else if (N.Kind != Node::Continue)
    exitLoops(N.Kind == Node::Break ? 1 : Stack.top().Loops.size());
  Route.mark(
      {controlFor(N.Kind), nullptr, nullptr, static_cast<uintptr_t>(N.Number)},
      Stack.locate(N));
  Stack.top().Left = true;
}

} // namespace lifecycle
