#include "interpret/Evaluator.h"
#include "interpret/Machine.h"

namespace lifecycle {

/// The limit on the temporaries that one expression may evaluate to.
constexpr size_t MostTemporaries = 4;

void Evaluator::narrow(AccessPathList &Alternatives, const Node &N) {
  if (Alternatives.size() <= MostTemporaries)
    return;
  size_t Temporaries = 0;
  llvm::erase_if(Alternatives, [&](const AccessPath *P) {
    if (P->isMemberOrGlobal() || P->IsHandle ||
        ++Temporaries <= MostTemporaries)
      return false;
    if (P->Linked)
      Out.meetBound(Bound::Temporaries, Stack.locate(N));
    return true;
  });
}

Evaluator::Evaluator(Machine &Whole)
    : Index(Whole.Index), Facts(Whole.Index.Facts),
      Libraries(Whole.Index.Libraries), Analyzed(Whole.Analyzed),
      Places(Whole.Places), Stack(Whole.Stack), Out(Whole.Out),
      Tests(Whole.Tests), Policy(Whole.Policy), Flow(Whole.Flow),
      Objects(Whole.Objects), Lifetimes(Whole.Lifetimes), Calls(Whole.Calls),
      Functions(Whole.Functions), Globals(Whole.Globals), Opaque(Whole.Opaque),
      Route(Whole.Route) {}

Value Evaluator::evaluate(const Node &N, bool Reads) {
  Policy.spend(1);

  Value Result = evaluateForm(N, Reads);
  for (AccessPath *&P : Result.Places)
    P = P->representative();
  narrow(Result.Places, N);
  narrow(Result.Slots, N);
  Policy.spend(Result.Places.size());
  if (N.ValueType && N.Kind != Node::Block) {
    const Wrapper *Holder = Libraries.wrapper(N.ValueType);
    // A number that was cast to a pointer, to serve as user data, is still one.
    const bool IsCastNumber =
        N.Kind == Node::Local && N.ValueType->Shape == Type::Pointer &&
        Result.Static && Result.Static->Shape == Type::Scalar;
    if (!IsCastNumber)
      Result.Static = N.ValueType;
    // A moved or forwarded shared pointer stays one; its pointee is not one.
    Result.IsSharedPointer = Holder && (Holder->Holds == Wrapper::Shared ||
                                        Holder->Holds == Wrapper::Weak);
  }
  return Result;
}

Values Evaluator::evaluateFrom(const Node &N, size_t First) {
  Values Results;
  Results.reserve(N.Children.size());
  for (const Node &Child : llvm::drop_begin(N.Children, First))
    Results.push_back(evaluate(Child));
  return Results;
}

static bool mayAct(const Node &N) {
  return N.Kind == Node::Call || N.Kind == Node::Invoke ||
         N.Kind == Node::Assign || N.Kind == Node::Rebind ||
         llvm::any_of(N.Children, mayAct);
}

static Term::Form termFor(Node::Form Kind) {
  if (Kind == Node::And || Kind == Node::Or)
    return Kind == Node::And ? Term::And : Term::Or;
  return Kind == Node::Not ? Term::Not : Term::Opaque;
}

/// Evaluates an operator, modelling the short circuit of && and ||.
Value Evaluator::test(const Node &N) {
  const bool IsLogical = N.Kind == Node::And || N.Kind == Node::Or;
  const Term *Outcome = IsLogical && mayAct(N) ? Route.variable(&N) : nullptr;
  const auto End = reinterpret_cast<uintptr_t>(&N);
  llvm::SmallVector<const Condition *, 2> Parts;
  llvm::SmallVector<const Term *, 2> Terms;
  for (const Node &Child : N.Children) {
    const Value Part = evaluate(Child);
    Parts.push_back(Tests.truthOf(Part));
    Terms.push_back(Route.termOf(Part));
    if (!Outcome)
      continue;
    const Term *Fails = Route.combine(Term::Not, Terms.back());
    Route.bind(Outcome, Route.constant(N.Kind == Node::Or), Stack.locate(N));
    Route.mark({Control::Goto, N.Kind == Node::Or ? Terms.back() : Fails,
                nullptr, End},
               Stack.locate(Child));
  }
  if (Outcome) {
    Route.bind(Outcome, Route.constant(N.Kind == Node::And), Stack.locate(N));
    Route.mark({Control::Label, nullptr, nullptr, End}, Stack.locate(N));
  }
  Condition::Form Kind = Condition::DependsOn;
  if (N.Kind == Node::Not)
    Kind = Condition::Not;
  else if (N.Kind == Node::And || N.Kind == Node::Or)
    Kind = N.Kind == Node::And ? Condition::All : Condition::Any;
  // Whatever an outcome is compared with, the result is an outcome.
  if (Kind == Condition::DependsOn &&
      llvm::any_of(Parts, [](const Condition *Part) {
        return Part->Kind == Condition::CallbackStatus;
      }))
    Kind = Condition::CallbackStatus;
  Value Result;
  Result.Truth = Tests.condition(Kind, Parts);
  Result.Exact = Outcome ? Outcome : Route.combine(termFor(N.Kind), Terms);
  return Result;
}

/// Joins the alternatives. A list of objects or functions becomes an array.
Value Evaluator::oneOf(const Node &N) {
  Value Result;
  const Values Alternatives = evaluateFrom(N, 0);
  for (const Value &Alternative : Alternatives)
    Result.add(Alternative);
  if (N.ValueType && N.ValueType->Shape == Type::Array &&
      !Result.Places.empty()) {
    const Value Array(Objects.fresh(&N, N.ValueType));
    for (const Value &Alternative : Alternatives)
      Objects.store(Places.elementOf(Array), Alternative, /*First=*/false);
    Result.Places = Array.Places;
    Result.Slots.clear();
  }
  Result.Truth = Tests.condition(Condition::Untracked);
  return Result;
}

Value Evaluator::allocate(const Node &N) {
  Value Result = evaluate(N.Children.front());
  if (Result.Places.empty() && Result.Callables.empty())
    Result = Value(Objects.fresh(&N, N.ValueType));
  for (AccessPath *Made : Result.Places) {
    Made->Created = true;
    Objects.adoptIfRoot(Made, Libraries.content(N.ValueType));
  }
  Opaque.noteUnsafe(nullptr, Stack.locate(N));
  Result.Exact = Route.constant(1);
  return Result;
}

/// A copy of plain data is independent of the original, unless the original
/// holds a handle.
Value Evaluator::copyOf(Value Original) {
  const Type *Copied = Original.Static;
  const Wrapper *Holder = Libraries.wrapper(Copied);
  Original.Slots.clear();
  if (Original.IsSharedPointer && !Original.Moved)
    for (AccessPath *P : Original.Places)
      P->Shared = true;
  if (!Copied || Copied->isIndirect() || Copied->Shape == Type::Array ||
      Original.Moved || (Holder && Holder->Holds != Wrapper::Cell) ||
      Libraries.resourceType(Copied))
    return Original;
  llvm::erase_if(Original.Places, [](const AccessPath *P) {
    const auto IsHandle = [](const auto &Child) {
      return Child.second->IsHandle;
    };
    return P->isMemberOrGlobal() && !P->IsHandle && !P->Linked &&
           llvm::none_of(P->Children, IsHandle);
  });
  Original.Truth = nullptr;
  Original.Exact = nullptr;
  return Original;
}

Value Evaluator::move(const Node &N) {
  const Node &Source = N.Children.front();
  Value Result = evaluate(Source);
  // Before C++17, a call's result is moved even where that is elided.
  const bool IsNewShare = Result.IsSharedPointer && Source.Kind == Node::Call &&
                          Source.Target->Result &&
                          !Source.Target->Result->isIndirect();
  Result.Moved |= !IsNewShare;
  if (Source.Kind == Node::Local || Source.Kind == Node::Field)
    for (AccessPath *P : Result.Places)
      P->IsMovedFrom = true;
  return Result;
}

/// The class of the object that \p N creates, if it is one of the project's.
static const Type *classOfTemporary(const Node &N) {
  const Type *Made = N.Kind == Node::Construct ? N.ValueType
                     : N.Kind == Node::Call    ? N.Target->Result
                                               : nullptr;
  return Made && Made->Shape == Type::Object && Made->Class ? Made : nullptr;
}

Value Evaluator::call(const Node &N) {
  const CallSite Site{N.Target, evaluate(N.Children.front()),
                      evaluateFrom(N, 1), &N, Stack.locate(N)};
  // `T().swap(x)` assigns the temporary to x.
  const auto Swaps = [](const CallRule *Rule) {
    return Rule->Means == Operation::Swap;
  };
  if (N.Children.front().Kind == Node::Construct &&
      Site.Arguments.size() == 1 &&
      llvm::any_of(Index.rulesFor(*N.Target), Swaps)) {
    Objects.assign(Site.Arguments.front(), Site.Receiver, Site.At);
    return {};
  }
  Value Result = Calls.call(Site);
  // A logger such as `Line() << text` does its work in its destructor. That
  // matters only in a signal handler, and elsewhere would use up the budget.
  if (const Type *Made =
          Policy.isInHandler() ? classOfTemporary(N.Children.front()) : nullptr)
    for (AccessPath *Temporary : Site.Receiver.Places)
      if (!Temporary->representative()->isMemberOrGlobal())
        Lifetimes.destroyObject(Temporary->representative(), Made, Site.At);
  return Result;
}

/// A member that can hold more functions than this is taken for a command
/// table, and a call through it says little about the target.
constexpr size_t MostStoredCallables = 4;

Value Evaluator::invoke(const Node &N) {
  const Node &Called = N.Children.front();
  if (Called.Kind == Node::Unparsed)
    return Opaque.runUnparsed({Called.Target, Stack.top().This,
                               evaluateFrom(N, 1), &N, Stack.locate(N)});
  const Value Function = evaluate(Called);
  const CallSite Site{nullptr, {}, evaluateFrom(N, 1), &N, Stack.locate(N)};
  const Node &Pointer =
      Called.Kind == Node::Pointee ? Called.Children.front() : Called;
  if (Pointer.Kind == Node::Field &&
      Functions.callablesOf(Function).Callables.empty()) {
    const auto Stored =
        Index.storedCallables().in(Pointer.Number, Pointer.Name);
    for (const Callee *Target :
         Stored.size() <= MostStoredCallables ? Stored : decltype(Stored)()) {
      Region &Guess = Out.nest(Region::Branch, Site.At, [&] {
        Functions.invokeOne(*Functions.makeCallable({Target, {}, {}, {}}),
                            Site);
      });
      Guess.Choice = &N;
      Guess.IsGuess = true;
    }
  }
  return Functions.invoke(Function, Site);
}

Value Evaluator::evaluateForm(const Node &N, bool Reads) {
  const auto First = [&] { return evaluate(N.Children.front()); };
  Value Result;
  switch (N.Kind) {
  case Node::Unknown:
    evaluateFrom(N, 0);
    break;
  case Node::Label:
    Route.mark(
        {Control::Label, nullptr, nullptr, static_cast<uintptr_t>(N.Number)},
        Stack.locate(N));
    evaluateFrom(N, 0);
    break;
  case Node::BreakCase:
    Route.mark(
        {Control::Goto, nullptr, nullptr, static_cast<uintptr_t>(N.Number)},
        Stack.locate(N));
    break;
  case Node::Constant:
    Result.Constants = {N.Number};
    Result.Text = N.Name;
    break;
  case Node::This:
    return Stack.top().This;
  case Node::Local:
    return local(N);
  case Node::Global:
  case Node::Field:
    return variable(N, Reads);
  case Node::Element:
    return subscript(N);
  case Node::Pointee:
    Result = First();
    Result.Slots = Result.Places;
    Result.Static = Libraries.content(Result.Static);
    Result.IsSharedPointer = false;
    Result.Exact = nullptr;
    Out.emitEach(EventKind::Use, Result.Places, Stack.locate(N));
    break;
  case Node::Container:
    return container(N);
  case Node::Copy:
    return copyOf(First());
  case Node::Move:
    return move(N);
  case Node::OneOf:
    return oneOf(N);
  case Node::Compare: {
    const Values Sides = evaluateFrom(N, 0);
    Result.Truth = Tests.compare(static_cast<Comparison>(N.Number),
                                 Sides.front(), Sides.back());
    Result.Exact = Route.combine(
        Term::Compare,
        {Route.termOf(Sides.front()), Route.termOf(Sides.back())}, N.Number);
    break;
  }
  case Node::Compute:
  case Node::Not:
  case Node::And:
  case Node::Or:
    return test(N);
  case Node::Reference:
    Result.Callables = {Functions.makeCallable({N.Target, {}, {}, {}})};
    break;
  case Node::Closure:
    Functions.noteLoan(N);
    Result = First();
    Result.Callables = {
        Functions.makeCallable({N.Target, Result, evaluateFrom(N, 1), {}})};
    Result.Places = Result.Slots = {};
    break;
  case Node::Call:
    return call(N);
  case Node::Unparsed:
    break;
  case Node::Invoke:
    return invoke(N);
  case Node::Construct:
  case Node::Base:
    return Objects.construct(
        N.ValueType, {N.Target, {}, evaluateFrom(N, 0), &N, Stack.locate(N)},
        N.Kind == Node::Base ? Stack.top().This : Value());
  case Node::Aggregate:
    Result = Value(Objects.fresh(&N, N.ValueType));
    Result.Places.front()->Created = true;
    addOnce(Result.Places.front()->Constructed, N.ValueType);
    for (const Node &Part : N.Children)
      Objects.initialize(
          Places.member(Result, Selector::member(Part.Name), Part.ValueType),
          evaluate(Part.Children.front()), Stack.locate(N));
    break;
  case Node::New:
    return allocate(N);
  case Node::Delete:
    Result = First();
    Opaque.noteUnsafe(nullptr, Stack.locate(N));
    for (AccessPath *Object : Result.Places)
      Lifetimes.deleteObject(
          Object, N.ValueType ? N.ValueType : Libraries.content(Result.Static),
          Stack.locate(N));
    return {};
  case Node::Let:
    let(N);
    break;
  case Node::Rebind:
    return rebind(N);
  case Node::Init:
    Result = evaluate(N.Children[1]);
    Objects.initialize(evaluateSlot(N.Children[0]), Result, Stack.locate(N));
    return {};
  case Node::Assign:
    Result = evaluate(N.Children[1]);
    Objects.assign(assignee(N.Children[0]), Result, Stack.locate(N));
    break;
  case Node::Modify:
    Result = evaluateFrom(N, 0).front();
    Out.emitEach(EventKind::Write, Result.Slots, Stack.locate(N));
    // A constant that the caller passed is only the counter's initial value.
    if (Result.Places.empty() && !std::exchange(Result.Constants, {}).empty())
      Result.Truth = Tests.condition(Condition::Counter);
    break;
  case Node::Block:
    return Flow.block(N);
  case Node::If:
    return Flow.branch(N);
  case Node::Loop:
    Flow.loop(N);
    break;
  case Node::Try:
    Flow.tryBlock(N);
    break;
  case Node::Break:
  case Node::Continue:
  case Node::Goto:
  case Node::Return:
  case Node::Throw:
    Flow.leave(N);
    break;
  }
  return Result;
}

} // namespace lifecycle
