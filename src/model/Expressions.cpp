// The interpreter's expressions and variables.
#include "model/Interpreter.h"

namespace lifecycle {

/// Of the temporaries that one expression may stand for.
constexpr size_t MostTemporaries = 4;

static void narrow(PlaceList &Alternatives) {
  size_t Temporaries = 0;
  if (Alternatives.size() > MostTemporaries)
    llvm::erase_if(Alternatives, [&](const Place *P) {
      return !P->isLasting() && !P->IsHandle && ++Temporaries > MostTemporaries;
    });
}

Value Interpreter::evaluate(const Node &N, bool Reads) {
  Exhausted |= ++Work > Allowed.Steps;
  if (Exhausted)
    return {};
  Value Result = evaluateForm(N, Reads);
  for (Place *&P : Result.Places)
    P = P->current();
  narrow(Result.Places);
  narrow(Result.Slots);
  Work += Result.Places.size();
  if (N.ValueType && N.Kind != Node::Block) {
    const Wrapper *Holder = Libraries.wrapper(N.ValueType);
    Result.Static = N.ValueType;
    // Moving or forwarding a share keeps it one; reaching through it does not.
    Result.Shares = Holder && (Holder->Holds == Wrapper::Shared ||
                               Holder->Holds == Wrapper::Weak);
  }
  return Result;
}

Values Interpreter::evaluateFrom(const Node &N, size_t First) {
  Values Results;
  Results.reserve(N.Children.size());
  for (const Node &Child : llvm::drop_begin(N.Children, First))
    Results.push_back(evaluate(Child));
  return Results;
}

Value Interpreter::test(const Node &N) {
  llvm::SmallVector<const Condition *, 2> Parts;
  for (const Node &Child : N.Children)
    Parts.push_back(truthOf(evaluate(Child)));
  Condition::Form Kind = Condition::Mix;
  if (N.Kind == Node::Not)
    Kind = Condition::Not;
  else if (N.Kind == Node::And || N.Kind == Node::Or)
    Kind = N.Kind == Node::And ? Condition::All : Condition::Any;
  // Whatever an outcome is compared with, the result is an outcome.
  if (Kind == Condition::Mix && llvm::any_of(Parts, [](const Condition *Part) {
        return Part->Kind == Condition::Outcome;
      }))
    Kind = Condition::Outcome;
  Value Result;
  Result.Truth = condition(Kind, Parts);
  return Result;
}

Value Interpreter::load(Place *Slot) {
  Value Result(Slot);
  if (!Slot)
    return Result;
  Result.Static = Slot->Declared;
  if (!Slot->PointsTo.empty() && !Slot->Created && !Slot->IsHandle)
    Result.Places.clear();
  for (Place *Target : Slot->PointsTo)
    addOnce(Result.Places, Target->current());
  return Result;
}

Value Interpreter::member(const Value &Object, StringRef Name,
                          const Type *Declared) {
  Value Result;
  for (Place *Whole : Object.Places) {
    const Type *Actual = Declared;
    // A template's code does not know the types of its members.
    if (!Actual || (!Actual->Arguments.empty() && !Actual->Arguments.front()))
      for (const Class *C : classesAt(Whole))
        Known.anyInHierarchy(*C, [&](const Class &Part) {
          const auto Found = llvm::find_if(
              Part.Fields, [&](const Field &F) { return F.Name == Name; });
          Actual = Found == Part.Fields.end() ? Actual : Found->Declared;
          return Found != Part.Fields.end();
        });
    Result.add(load(Places.child(Whole, Name, Actual)));
  }
  if ((Result.Wanders = Object.Wanders))
    Result.Truth = Object.Truth;
  return Result;
}

Value Interpreter::elementOf(const Value &Container) {
  Value Result;
  Result.Constants = Container.Constants;
  Result.Callables = Container.Callables;
  for (Place *Whole : Container.Places) {
    const Type *Holder = Whole->Declared;
    // A reference or smart pointer to a container is the same place.
    while (Libraries.content(Holder) && Holder->Shape != Type::Array &&
           !(Libraries.wrapper(Holder) &&
             Libraries.wrapper(Holder)->Holds == Wrapper::Elements))
      Holder = Libraries.content(Holder);
    Result.add(
        load(Places.child(Whole, AnyElement, Libraries.content(Holder))));
    for (const int64_t Number : Whole->Constants)
      addOnce(Result.Constants, Number);
  }
  return Result;
}

Value Interpreter::global(const Node &N) {
  const Symbol &Name = N.Target->Target;
  Place *&Slot = Globals[{Name.Id, Name.Internal ? Name.DeclaredIn : ""}];
  if (!Slot)
    Slot = Places.newRoot(Place::Global, N.Target->Result, N.Target->Name);
  Place *const Found = Slot;
  if (!Subject)
    if (const Function *Initializer = Known.Facts.function(Name, Home))
      if (Initialized.insert(Initializer).second)
        enter(*Initializer, {nullptr, {}, {}, nullptr, locate(N)}, {}, {});
  return load(Found);
}

/// A copy of plain data has nothing more to do with the original.
Value Interpreter::copyOf(Value Original) {
  const Type *Copied = Original.Static;
  const Wrapper *Holder = Libraries.wrapper(Copied);
  Original.Slots.clear();
  if (Original.Shares && !Original.Moved)
    for (Place *P : Original.Places)
      P->Shared = true;
  if (!Copied || Copied->isIndirect() || Copied->Shape == Type::Array ||
      Original.Moved || (Holder && Holder->Holds != Wrapper::Cell) ||
      Libraries.resourceType(Copied))
    return Original;
  llvm::erase_if(Original.Places, [](const Place *P) {
    return P->isLasting() && !P->IsHandle && !P->Linked;
  });
  Original.Truth = nullptr;
  return Original;
}

void Interpreter::let(const Node &N) {
  const Variable &Declared = Top->Running->Locals[N.Number];
  const Type *Of = Declared.Declared;
  const bool IsReference = Of && Of->Shape == Type::Reference;
  Value Initial = evaluate(N.Children.front());
  if (Initial.Moved)
    for (Place *P : Initial.Places)
      if (N.Children.front().Kind != Node::Call || P->isLasting())
        addOnce(Top->Taken, P);
  Initial.Moved = false;
  if (!IsReference)
    Initial.Slots.clear();
  if (Initial.Places.empty()) {
    // Its address may be taken, so it needs a place of its own.
    const bool Settled = Initial.Constants.size() == 1 && !Initial.Truth;
    const Condition *Inherited = Settled ? nullptr : truthOf(Initial);
    Place *Own = fresh(&N, Of);
    store(Value(Own), Initial, /*First=*/true);
    Initial.add(Value(Own));
    Initial.Truth = Inherited;
  }
  if (Of && Of->Shape == Type::Object && !Libraries.wrapper(Of))
    for (Place *P : Initial.Places)
      if (!P->Parent && P->RootOrigin == Place::Fresh)
        P->RootOrigin = Place::Variable;
  Top->Locals[N.Number] = std::move(Initial);
  if (Of && !IsReference &&
      (!Of->TriviallyDestructible || Of->Shape == Type::Array))
    Top->Cleanups.emplace_back(N.Number, locate(N));
}

Value Interpreter::rebind(const Node &N) {
  Value Assigned = evaluate(N.Children.front());
  Assigned.Slots.clear();
  if (Assigned.Moved)
    for (Place *P : Assigned.Places)
      addOnce(Top->Taken, P);
  Value &Local = Top->Locals[N.Number];
  // A lambda that captured the variable earlier sees it through its place.
  for (Place *Own : Local.Slots) {
    emit(Effect::Write, Own, locate(N)).Numbers = Assigned.Constants;
    if (!Assigned.Moved)
      storeIn(Own->current(), Assigned);
  }
  Local.add(Assigned);
  Local.Moved = false;
  return Assigned;
}

Value Interpreter::evaluateForm(const Node &N, bool Reads) {
  const auto First = [&] { return evaluate(N.Children.front()); };
  Value Result;
  switch (N.Kind) {
  case Node::Unknown:
    evaluateFrom(N, 0);
    break;
  case Node::Constant:
    Result.Constants = {N.Number};
    Result.Text = N.Name;
    break;
  case Node::This:
    return Top->This;
  case Node::Local: {
    const Variable &Declared = Top->Running->Locals[N.Number];
    Result = Top->Locals[N.Number];
    for (Place *Own : Top->Locals[N.Number].Slots)
      for (Place *Target : Own->current()->PointsTo)
        addOnce(Result.Places, Target);
    if (Declared.Reassigned) {
      Result.Truth =
          condition(Declared.Counts ? Condition::Counter : Condition::Foreign);
      Result.Constants.clear();
      Result.Wanders = true;
    }
    break;
  }
  case Node::Global:
  case Node::Field:
    if (N.Kind == Node::Global) {
      Result = global(N);
    } else {
      Result = First();
      const Wrapper *Holder = Libraries.wrapper(Result.Static);
      if (!Holder)
        Holder = Libraries.wrapper(Libraries.content(Result.Static));
      if (Holder && llvm::is_contained(Holder->Fields, N.Name))
        break;
      Result = member(Result, N.Name, N.ValueType);
    }
    if (Reads)
      emitEach(Effect::Read, Result.Slots, locate(N));
    if (N.ValueType && Result.Slots.size() == 1 && Result.Slots[0]->Declared &&
        Result.Slots[0]->Declared->Shape == Type::Reference)
      Result.Slots = Result.Places;
    break;
  case Node::Element:
    Result = elementOf(evaluateFrom(N, 0).front());
    Result.Truth = condition(Condition::Foreign);
    emitEach(Effect::Read, Result.Slots, locate(N));
    break;
  case Node::Pointee:
    Result = First();
    Result.Slots = Result.Places;
    Result.Static = Libraries.content(Result.Static);
    Result.Shares = false;
    emitEach(Effect::Use, Result.Places, locate(N));
    break;
  case Node::Copy:
    return copyOf(First());
  case Node::Move:
    Result = First();
    Result.Moved = true;
    break;
  case Node::OneOf:
    for (const Value &Alternative : evaluateFrom(N, 0))
      Result.add(Alternative);
    Result.Truth = condition(Condition::Foreign);
    break;
  case Node::Compute:
  case Node::Compare:
  case Node::Not:
  case Node::And:
  case Node::Or:
    return test(N);
  case Node::Reference:
    Result.Callables = {makeCallable({N.Target, {}, {}, {}})};
    break;
  case Node::Closure:
    Result = First();
    Result.Callables = {
        makeCallable({N.Target, Result, evaluateFrom(N, 1), {}})};
    Result.Places = Result.Slots = {};
    break;
  case Node::Call:
    Result = First();
    return call(
        {N.Target, std::move(Result), evaluateFrom(N, 1), &N, locate(N)});
  case Node::Invoke:
    Result = First();
    return invoke(Result, {nullptr, {}, evaluateFrom(N, 1), &N, locate(N)});
  case Node::Construct:
  case Node::Base:
    return construct(N.ValueType,
                     {N.Target, {}, evaluateFrom(N, 0), &N, locate(N)},
                     N.Kind == Node::Base ? Top->This : Value());
  case Node::Aggregate:
    Result = Value(fresh(&N, N.ValueType));
    Result.Places.front()->Created = true;
    addOnce(Result.Places.front()->Constructed, N.ValueType);
    for (const Node &Part : N.Children)
      store(member(Result, Part.Name, Part.ValueType),
            evaluate(Part.Children.front()), /*First=*/true);
    break;
  case Node::New:
    Result = First();
    if (Result.Places.empty() && Result.Callables.empty())
      Result = Value(fresh(&N, N.ValueType));
    for (Place *Made : Result.Places)
      Made->Created = true;
    break;
  case Node::Delete:
    Result = First();
    for (Place *Object : Result.Places)
      deleteObject(Object,
                   N.ValueType ? N.ValueType : Libraries.content(Result.Static),
                   locate(N));
    return {};
  case Node::Let:
    let(N);
    break;
  case Node::Rebind:
    return rebind(N);
  case Node::Init:
    Result = evaluate(N.Children[1]);
    store(evaluateSlot(N.Children[0]), Result, /*First=*/true);
    return {};
  case Node::Assign:
    Result = evaluate(N.Children[1]);
    assign(evaluate(N.Children[0], /*Reads=*/false), Result, locate(N));
    break;
  case Node::Modify:
    Result = evaluateFrom(N, 0).front();
    emitEach(Effect::Write, Result.Slots, locate(N));
    break;
  case Node::Block:
    return block(N);
  case Node::If:
    return branch(N);
  case Node::Loop:
    loop(N);
    break;
  case Node::Try:
    tryBlock(N);
    break;
  case Node::Break:
  case Node::Continue:
  case Node::Goto:
  case Node::Return:
  case Node::Throw:
    leave(N);
    break;
  }
  return Result;
}

/// A reference is bound once, so its initialiser must not look through it.
Value Interpreter::evaluateSlot(const Node &N) {
  return N.Kind == Node::Global ? global(N)
                                : member(Top->This, N.Name, N.ValueType);
}

} // namespace lifecycle
