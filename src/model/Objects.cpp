// The interpreter's construction of objects, and assignment.
#include "model/Interpreter.h"

namespace lifecycle {

Value Interpreter::construct(const Type *Made, CallSite Site, Value Object) {
  const Wrapper *Holder = Libraries.wrapper(Made);
  const RuleList Rules = Site.Target ? Known.rulesFor(*Site.Target)
                         : Made ? Libraries.rulesFor(*Made, ConstructorName)
                                : RuleList();
  // A pointer or number, and most wrappers, are whatever they are made from.
  if (!Made || Made->Shape != Type::Object ||
      (Holder && Holder->Holds != Wrapper::Elements && !Site.Arguments.empty()))
    return wrap(Holder, Site, Rules);

  const bool IsBase = !Object.Places.empty();
  if (!IsBase)
    Object = Value(fresh(Site.Origin, Made));
  Object.Static = Made;
  if (Holder) {
    for (const Value &Argument : Site.Arguments)
      if (Libraries.wrapper(Argument.Static) || !Argument.Callables.empty() ||
          (Argument.Static && Argument.Static->Shape == Type::Array))
        store(elementOf(Object), Argument, /*First=*/false);
    return Object;
  }
  for (Place *P : IsBase ? PlaceList() : Object.Places) {
    P->Created = true;
    if (llvm::none_of(P->Constructed,
                      [&](const Type *T) { return T->Name == Made->Name; })) {
      P->Constructed.push_back(Made);
      Learnt |= P->isLasting();
    }
  }
  Site.Receiver = Object;
  const Class *Own = classOf(Made);
  if (Own && llvm::all_of(
                 Rules, [](const CallRule *Rule) { return Rule->Inherited; })) {
    runConstructor(*Own, std::move(Site));
  } else {
    Site.Target = Site.Target ? Site.Target : constructorOf(*Made);
    callLibrary(Site, Rules);
  }
  return Object;
}

const Callee *Interpreter::constructorOf(const Type &Made) {
  Callee &Found = Constructors[&Made];
  Found.Name = ConstructorName;
  Found.Receiver = &Made;
  Found.InLibrary = Found.IsMethod = true;
  return &Found;
}

Value Interpreter::wrap(const Wrapper *Holder, CallSite Site,
                        const RuleList &Rules) {
  if (Site.Arguments.empty())
    return {};
  Value Result = Site.Arguments.front();
  Result.Slots.clear();
  if (!Holder)
    return Result;
  for (const Value &Other : llvm::drop_begin(Site.Arguments)) {
    if (Holder->Holds == Wrapper::Lock)
      Result.add(Other);
    // What else a smart pointer takes is its deleter.
    for (const Callable *Deleter : callablesOf(Other).Callables)
      addOnce(Result.Callables, Deleter);
  }
  if (Holder->Holds == Wrapper::Function) {
    Result.Callables = callablesOf(Result).Callables;
    if (!Result.Callables.empty())
      Result.Places.clear();
  }
  if (Holder->Holds == Wrapper::Unique)
    Result.Moved = true;
  for (const CallRule *Rule : Rules) {
    if (!Site.Target || !accepts(Rule->When, Site))
      continue;
    if (Rule->Does != Effect::None)
      applyEffects(*Rule, Site);
    if (Rule->Means != Operation::None)
      Result = applyOperation(*Rule, Site);
  }
  return Result;
}

/// How many of \p Arguments have the very type that \p M takes.
static size_t closeness(const Method &M, const Values &Arguments) {
  const auto Plain = [](const Type *T) {
    return T && T->Shape == Type::Reference ? T->argument(0) : T;
  };
  return llvm::count_if(llvm::zip(M.Parameters, Arguments), [&](auto Pair) {
    const Type *Wanted = Plain(std::get<0>(Pair));
    const Type *Given = Plain(std::get<1>(Pair).Static);
    return Wanted && Given && Wanted->Shape == Given->Shape &&
           Wanted->Name == Given->Name;
  });
}

/// A factory or container calls the constructor in library code, so it may have
/// to be chosen here.
void Interpreter::runConstructor(const Class &Made, CallSite Site) {
  const size_t Count = Site.Arguments.size();
  const Method *Best = nullptr;
  for (const Method &M : Made.Methods)
    if (M.Kind == Method::Constructor && M.RequiredArguments <= Count &&
        Count <= M.Parameters.size() &&
        (!Best ||
         closeness(M, Site.Arguments) > closeness(*Best, Site.Arguments)))
      Best = &M;
  if (!Site.Target && Best)
    Site.Target = Best->Signature;

  const Function *Body = Known.Facts.function(
      Site.Target ? Site.Target->Target : Made.DefaultInitializer, Home);
  if (Site.Target && !Body) {
    // The members' own initialisers are visible all the same.
    callUnseen(Site);
    Body = Known.Facts.function(Made.DefaultInitializer, Home);
  } else if (!Site.Target) {
    for (const auto &[Member, Given] : llvm::zip(Made.Fields, Site.Arguments))
      store(member(Site.Receiver, Member.Name, Member.Declared), Given,
            /*First=*/true);
  }
  if (Body)
    enter(*Body, Site, {}, {});
}

void Interpreter::storeIn(Place *Slot, const Value &From) {
  const auto Learn = [&](bool IsNew) {
    Learnt |= IsNew && Slot->isLasting();
    for (Place *Part = Slot; Part; Part = Part->Parent)
      Part->Linked = true;
  };
  for (const int64_t Number : From.Constants)
    addOnce(Slot->Constants, Number);
  for (const Callable *Stored : From.Callables) {
    // A later pass replaces what an earlier one knew less about.
    llvm::erase_if(Slot->Callables, [&](const Callable *Old) {
      return Old->Target == Stored->Target && Old->Pass < Stored->Pass;
    });
    Learn(addOnce(Slot->Callables, Stored) && Pass == 1);
  }

  const Type *Of = Slot->Declared;
  const Wrapper *Holder = Libraries.wrapper(Of);
  const bool IsCell = Holder && Holder->Holds == Wrapper::Cell;
  const Type *Held = IsCell ? Libraries.content(Of) : Of;
  const bool Refers = !Held || Held->isIndirect() || (Holder && !IsCell);
  for (Place *Object : From.Places) {
    Object = Object->current();
    const bool IsData = Held && Held->Shape <= Type::Flag && !Object->IsHandle;
    if (Object == Slot || (IsData && (Object->origin() != Place::External ||
                                      Held->Shape == Type::Flag)))
      continue;
    const bool Homeless = !Object->isLasting() && !Slot->isWithin(Object) &&
                          (!Object->Parent || Object->IsHandle || From.Moved);
    const bool OnlyPoints =
        Held && Held->isIndirect() &&
        (!Slot->isLasting() || Object->origin() == Place::Variable);
    if (Homeless && !OnlyPoints) {
      Learnt |= Slot->isLasting() && Object->origin() != Place::External;
      Places.merge(Object, Slot);
    } else if (Refers || Object->IsHandle || From.Moved) {
      Object->Shared |= From.Shares && !From.Moved;
      const bool Seen = llvm::any_of(Slot->PointsTo, [&](Place *Target) {
        return Target->current() == Object;
      });
      if (!Seen)
        Slot->PointsTo.push_back(Object);
      Learn(!Seen && Object->isLasting());
    }
  }
}

void Interpreter::store(const Value &Slot, const Value &From, bool First) {
  bool Kept = !Subject;
  for (Place *P : Slot.Slots) {
    P = P->current();
    Kept |= P->origin() != Place::Global && P->origin() != Place::External;
    if (First && From.Constants.size() == 1)
      P->Initial = From.Constants.front();
    storeIn(P, From);
  }
  if (Kept)
    return;
  const Location At = Top->Running ? Top->Running->At : Subject->At;
  emitEach(Effect::GiveAway, From.Places, At);
  if (!From.Callables.empty())
    mayRun(Region::Handed, From, {nullptr, {}, {}, nullptr, At});
}

void Interpreter::assign(const Value &Slot, const Value &From, Location At) {
  for (Place *P : Slot.Slots) {
    P = P->current();
    const Wrapper *Holder = Libraries.wrapper(P->Declared);
    const bool EndsOld = Holder ? Holder->Holds <= Wrapper::Elements
                                : P->Declared && !P->Declared->isIndirect() &&
                                      (P->IsHandle || P->Declared->Class);
    // What has just been made is already known by its new home.
    const bool Replaces = llvm::any_of(
        From.Places, [&](Place *New) { return New->Created || New->IsHandle; });
    if (EndsOld && !Replaces)
      destroyPlace(P, P->Declared, At);
    emit(Effect::Write, P, At).Numbers = From.Places.empty() && !From.Truth
                                             ? From.Constants
                                             : decltype(From.Constants)();
  }
  store(Slot, From, /*First=*/false);
}

} // namespace lifecycle
