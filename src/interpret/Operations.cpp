#include "interpret/Operations.h"
#include "interpret/Machine.h"

namespace lifecycle {

Operations::Operations(Machine &Whole)
    : Libraries(Whole.Index.Libraries), Places(Whole.Places),
      Stack(Whole.Stack), Out(Whole.Out), Tests(Whole.Tests),
      Expressions(Whole.Expressions), Flow(Whole.Flow), Objects(Whole.Objects),
      Lifetimes(Whole.Lifetimes), Functions(Whole.Functions),
      Library(Whole.Library), Route(Whole.Route), Opaque(Whole.Opaque) {}

static void noteOrder(const CallRule &Insertion, const Value &Element) {
  for (AccessPath *Slot : Element.Slots)
    Slot->IsShuffled |= !Insertion.Appends;
}

Value Operations::emplace(const CallRule &Rule, const CallSite &Site,
                          const Value &Into) {
  const Type *Holder =
      Site.Target->Receiver ? Site.Target->Receiver : Into.Static;
  const Wrapper *Entry = Libraries.wrapper(Holder);
  const Type *Content = Libraries.content(Holder);
  const Value Slot = Entry && Entry->Holds == Wrapper::Elements
                         ? Places.elementOf(Into)
                         : Into;
  noteOrder(Rule, Slot);
  Values Arguments = Site.Arguments;
  // A map's key is not an argument of the element's constructor.
  if (Rule.Source && Arguments.size() > 1) {
    Places.addKey(Into, Arguments.front());
    Arguments.erase(Arguments.begin());
  }
  const bool Ready = Arguments.size() == 1 && Arguments[0].Static && Content &&
                     Arguments[0].Static->Name == Content->Name;
  const Value Made =
      Ready ? Arguments.front()
            : Objects.construct(Content,
                                {nullptr, {}, Arguments, Site.Origin, Site.At});
  // A constructor has no object to store it in yet.
  if (Site.Target->Name == ConstructorName)
    return Made;
  Objects.store(Slot, Made, /*First=*/false, Site.At);
  for (AccessPath *Container : Into.Places)
    Out.emit(EventKind::Write, Container, Site.At).Inserts = true;
  if (Entry && Entry->Holds == Wrapper::Optional) {
    Value Filled;
    Filled.Constants = {1};
    Route.bind(Into, Filled, Site.At);
  }
  return Slot;
}

/// Code often swaps a member with a local in order to use it outside a lock.
void Operations::swap(const Value &A, const Value &B, Location At) {
  for (AccessPath *First : A.Places) {
    for (AccessPath *Second : B.Places) {
      AccessPath *Local = First->representative();
      AccessPath *Member = Second->representative();
      if (Local->isMemberOrGlobal() ||
          (Local->origin() == AccessPath::External &&
           !Member->isMemberOrGlobal()))
        std::swap(Local, Member);
      Out.emitEach(EventKind::Write, {Local, Member}, At);
      Local->IsMovedFrom = Member->IsMovedFrom = true;
      if (!Local->isMemberOrGlobal()) {
        Places.merge(Local, Member);
      } else if (Local != Member) {
        addOnce(Local->PointsTo, Member);
        addOnce(Member->PointsTo, Local);
        addOnce(Member->PointsTo, Member);
        addOnce(Local->PointsTo, Local);
      }
      addOnce(Stack.top().Taken, Member);
    }
  }
}

/// Stores \p Desired in \p Cell if that holds \p Expected, and otherwise
/// overwrites \p Expected.
Value Operations::compareExchange(const Value &Cell, const Value &Expected,
                                  const Value &Desired, const CallSite &Site) {
  Value Stored;
  Stored.Truth = Tests.condition(Condition::Untracked);
  Stored.Exact = Route.variable(Site.Origin);
  Route.bind(Stored.Exact,
             Route.combine(Term::Compare,
                           {Route.termOf(Cell), Route.termOf(Expected)},
                           static_cast<int64_t>(Comparison::Equal)),
             Site.At);
  Route.bind(Expected, Cell, Site.At);
  const auto End = reinterpret_cast<uintptr_t>(Site.Origin);
  Route.mark(
      {Control::Goto, Route.combine(Term::Not, Stored.Exact), nullptr, End},
      Site.At);
  Objects.assign(Cell, Desired, Site.At);
  Route.mark({Control::Label, nullptr, nullptr, End}, Site.At);
  return Stored;
}

/// The objects that die when \p Owner, a local smart pointer or optional, is
/// reset.
AccessPathList Operations::ownedByLocal(const Value &Owner) const {
  const Wrapper *Holder = Libraries.wrapper(Owner.Static);
  AccessPathList Owned;
  if (Holder &&
      (Holder->Holds == Wrapper::Unique || Holder->Holds == Wrapper::Optional))
    llvm::copy_if(Owner.Places, std::back_inserter(Owned),
                  [](const AccessPath *P) {
                    return !P->Parent && P->Created && !P->isMemberOrGlobal() &&
                           !P->IsMovedFrom;
                  });
  return Owned;
}

/// Calls the last of \p Arguments on each \p Element.
void Operations::visit(const Value &Element, const Values &Arguments,
                       const CallSite &Site) {
  Flow.loopOverRange(Site.At, [&] {
    Functions.invoke(Arguments.empty() ? Value() : Arguments.back(),
                     {nullptr, {}, {Element}, Site.Origin, Site.At});
  });
}

Value Operations::applyOperation(const CallRule &Rule, const CallSite &Site) {
  Value Handle = Library.handleOf(Rule, Site);
  if (!Rule.Field.empty())
    Handle = Places.member(Handle, Selector::member(Rule.Field), nullptr);
  // A local that was declared empty is itself where its content goes.
  if ((Rule.Means == Operation::Emplace || Rule.Means == Operation::Assign) &&
      Handle.Slots.empty() && Site.Target->IsMethod)
    llvm::copy_if(Handle.Places, std::back_inserter(Handle.Slots),
                  [](const AccessPath *P) {
                    return !P->Parent && P->origin() == AccessPath::Fresh &&
                           !P->Created;
                  });
  // The arguments after the one that is the handle.
  Values Others = Site.Arguments;
  if (Rule.Handle ? Rule.Handle.Kind == Operand::Argument
                  : !Site.Target->IsMethod)
    Others.erase(Others.begin(),
                 Others.begin() +
                     std::min<size_t>(Rule.Handle.Index + 1, Others.size()));
  const bool HasPredicate = !Others.empty() && !Others.back().Callables.empty();
  Value Nothing;
  Nothing.Constants = {0};

  Value Result;
  switch (Rule.Means) {
  case Operation::None:
    break;
  case Operation::Same:
    return Rule.Source ? Value(Library.sourceOf(
                             Library.operand(Rule.Source, Rule, Site)))
                       : Handle;
  case Operation::Move:
    Handle.Moved = true;
    // A constructor's argument is a temporary, which cannot be used again.
    for (AccessPath *P : Handle.Places)
      P->IsMovedFrom |= Site.Target->Name != ConstructorName;
    // A pair stands for one of its fields, so a handle in the other is lost
    // from view.
    for (const Value &Other : Site.Arguments)
      for (AccessPath *P : Other.Places)
        if (P->IsHandle && !llvm::is_contained(Handle.Places, P))
          Out.emit(EventKind::Store, P, Site.At);
    return Handle;
  case Operation::Reorder:
    for (AccessPath *Element :
         Handle.Slots.empty() ? Handle.Places : Handle.Slots)
      Places.learn(!std::exchange(Element->IsShuffled, true) &&
                   Places.pass() == 1);
    Out.emitEach(EventKind::Use, Handle.Places, Site.At);
    Functions.mayRun(Region::Nested, Others.empty() ? Value() : Others.back(),
                     {nullptr, {}, {Handle, Handle}, Site.Origin, Site.At});
    break;
  case Operation::Visit:
    visit(Handle, Others, Site);
    break;
  case Operation::Element:
  case Operation::First:
  case Operation::Last:
    Result = Places.elementOf(Handle);
    if (HasPredicate)
      visit(Result, Others, Site);
    if (Rule.Means != Operation::Element)
      Result.iterate(Rule.Means == Operation::First ? Direction::Forward
                                                    : Direction::Backward);
    Result.Truth = Tests.truthOf(Handle);
    Out.emitEach(EventKind::Read, Result.Slots, Site.At);
    break;
  case Operation::Alive:
    Result = Opaque.callUncatalogued(Site);
    Result.Exact = Route.alive(Handle);
    break;
  case Operation::Read:
    if (const Wrapper *Holder = Libraries.wrapper(Handle.Static);
        Holder && Holder->Holds != Wrapper::Elements)
      Result.Exact = Route.termOf(Handle);
    Out.emitEach(EventKind::Use, Handle.Places, Site.At);
    Result.Truth = Tests.condition(Condition::DependsOn, Tests.truthOf(Handle));
    break;
  case Operation::Assign:
    Result = Others.empty() ? Nothing : Others.front();
    if (Handle.Slots.empty() && Result.Places.empty())
      Handle.Slots = ownedByLocal(Handle);
    if (Others.size() > 1)
      Result.add(Functions.callablesOf(Others[1]));
    Objects.assign(Handle, Result, Site.At);
    return {};
  case Operation::Exchange:
    Route.bind(Route.variable(Site.Origin), Route.termOf(Handle), Site.At);
    for (AccessPath *P : Handle.Slots)
      Out.emit(EventKind::Write, P, Site.At).Numbers =
          Others.empty() ? decltype(Nothing.Constants)()
                         : Others.front().Constants;
    if (!Others.empty() &&
        llvm::any_of(Others.front().Places,
                     [](AccessPath *P) { return P->IsHandle; }))
      Objects.store(Handle, Others.front(), /*First=*/false, Site.At);
    for (AccessPath *P : Handle.Places)
      P->IsMovedFrom |= !Paths::isTested(P->Declared);
    Handle.Moved = true;
    Handle.Exact = Route.variable(Site.Origin);
    return Handle;
  case Operation::CompareExchange:
    return Others.size() < 2
               ? Opaque.callUncatalogued(Site)
               : compareExchange(Handle, Others[0], Others[1], Site);
  case Operation::Swap:
    if (!Others.empty())
      swap(Handle, Others.front(), Site.At);
    break;
  case Operation::Insert:
    Result = Places.elementOf(Handle);
    noteOrder(Rule, Result);
    if (!Others.empty())
      Objects.store(Result, Others.back(), /*First=*/false, Site.At);
    for (AccessPath *Container : Handle.Places)
      Out.emit(EventKind::Write, Container, Site.At).Inserts = true;
    break;
  case Operation::Emplace:
    return emplace(Rule, Site, Handle);
  case Operation::Erase:
    if (HasPredicate)
      visit(Places.elementOf(Handle), Others, Site);
    for (AccessPath *Element : Places.elementOf(Handle).Slots)
      Lifetimes.destroyObject(Element, Element->Declared, Site.At);
    for (AccessPath *Container : Handle.Places)
      Out.emit(EventKind::Write, Container, Site.At).Rule = &Rule;
    break;
  case Operation::Create:
    Result =
        Objects.construct(Site.Target->FirstTemplateArgument,
                          {nullptr, {}, Site.Arguments, Site.Origin, Site.At});
    Result.Slots.clear();
    Result.Exact = Route.constant(1);
    for (AccessPath *Made : Result.Places)
      Made->representative()->Created = true;
    break;
  case Operation::Delete:
    if (const Wrapper *Entry = Libraries.wrapper(Handle.Static);
        Entry && Entry->Holds == Wrapper::Elements)
      Handle = Places.elementOf(Handle);
    for (AccessPath *Object : Handle.Places)
      // C has no destructors, so an object of unknown type is only freed.
      if (const Type *Held = Libraries.content(Object->Declared);
          Held || !Stack.top().Running || !Stack.top().Running->IsInC)
        Lifetimes.deleteObject(Object, Held, Site.At);
      else
        Out.emit(EventKind::Destroy, Object, Site.At);
    break;
  case Operation::Bind:
    for (const Callable *Inner : Functions.callablesOf(Handle).Callables) {
      Callable Bound = *Inner;
      if (Rule.Passes)
        Bound.Receiver = Library.operand(Rule.Passes, Rule, Site);
      for (const Value &Argument : Others) {
        Bound.Bound.push_back(Expressions.copyOf(Argument));
        // A placeholder stands for what the caller will pass.
        if (Argument.Places.empty() && Argument.Constants.empty())
          Bound.Bound.back().Truth = Tests.condition(Condition::CallbackStatus);
      }
      Result.Callables.push_back(Functions.makeCallable(std::move(Bound)));
    }
    break;
  case Operation::Invoke:
    if (!Rule.Entry.empty()) {
      Handle = Functions.callablesOf(Handle, Rule.Entry);
      if (Handle.Callables.empty())
        break;
    }
    return Functions.invoke(Handle,
                            {nullptr, {}, Others, Site.Origin, Site.At});
  }
  return Result;
}

} // namespace lifecycle
