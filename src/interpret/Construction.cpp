#include "interpret/Construction.h"
#include "interpret/Machine.h"

namespace lifecycle {

/// How many of \p Arguments have exactly the type of their parameter in \p M.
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

Construction::Construction(Machine &Whole)
    : Index(Whole.Index), Libraries(Whole.Index.Libraries),
      Analyzed(Whole.Analyzed), Places(Whole.Places), Stack(Whole.Stack),
      Out(Whole.Out), Lifetimes(Whole.Lifetimes), Opaque(Whole.Opaque),
      Bodies(Whole.Bodies), Functions(Whole.Functions), Library(Whole.Library),
      Wrappers(Whole.Wrappers), Route(Whole.Route) {}

AccessPath *Construction::fresh(const void *Origin, const Type *Declared,
                                AccessPath::Origin Kind) {
  AccessPath *&Found = FreshObjects[{Stack.top().Identity, Origin}];
  if (!Found)
    Found = Places.newRoot(Kind, Declared);
  return Found->representative();
}

Value Construction::construct(const Type *Made, CallSite Site, Value Object) {
  const Wrapper *Holder = Libraries.wrapper(Made);
  const RuleList Rules = Site.Target ? Index.rulesFor(*Site.Target)
                         : Made ? Libraries.rulesFor(*Made, ConstructorName)
                                : RuleList();
  if (Site.Target)
    Opaque.noteUnsafe(Site.Target, Site.At);
  // A pointer, a number, a converted iterator and most wrappers take the value
  // of their argument.
  const bool Converts =
      !Rules.empty() && Rules.front()->Means == Operation::Same;
  if (!Made || Converts || Made->Shape != Type::Object ||
      (Holder && Holder->Holds != Wrapper::Elements && !Site.Arguments.empty()))
    return wrap(Holder, Site, Rules);

  const bool IsBase = !Object.Places.empty();
  if (!IsBase)
    Object = Value(fresh(Site.Origin, Made));
  Object.Static = Made;
  if (Holder) {
    for (const Value &Argument : Site.Arguments) {
      const bool IsList =
          Argument.Static && Argument.Static->Shape == Type::Array;
      if (IsList && Argument.Places.size() == 1 &&
          !Argument.Places[0]->Parent &&
          Argument.Places[0]->origin() == AccessPath::Fresh)
        Places.merge(Argument.Places.front(), Object.Places.front());
      else if (IsList || Libraries.wrapper(Argument.Static) ||
               !Argument.Callables.empty())
        store(Places.elementOf(Object), Argument, /*First=*/false);
    }
    if (Holder->Holds <= Wrapper::Optional)
      Object.Exact = Route.constant(0);
    Object.Places.front()->Created |= Holder->Holds == Wrapper::Weak;
    return Object;
  }
  for (AccessPath *P : IsBase ? AccessPathList() : Object.Places) {
    P->Created = true;
    if (llvm::none_of(P->Constructed,
                      [&](const Type *T) { return T->Name == Made->Name; })) {
      P->Constructed.push_back(Made);
      Places.learn(P->isMemberOrGlobal());
    }
  }
  Site.Receiver = Object;
  const Class *Own = Places.classOf(Made);
  if (Own && llvm::all_of(
                 Rules, [](const CallRule *Rule) { return Rule->Inherited; })) {
    runConstructor(*Own, std::move(Site));
  } else {
    Site.Target = Site.Target ? Site.Target : constructorOf(*Made);
    Library.callLibrary(Site, Rules);
    if (const ResourceType *Of = Libraries.resourceType(Made);
        Of && (Of->JoinsOnce || Of->Kind == ResourceKind::Task) &&
        Site.Arguments.empty())
      Object.Exact = Route.constant(0);
  }
  return Object;
}

void Construction::adoptIfRoot(AccessPath *Made, const Type *Of) {
  if (MakesRoot && Of && Of->Class.Id == Analyzed.OfClass->Self->Class.Id &&
      !Made->representative()->isMemberOrGlobal())
    Places.merge(Made, Places.self());
}

const Callee *Construction::constructorOf(const Type &Made) {
  Callee &Found = Constructors[&Made];
  Found.Name = ConstructorName;
  Found.Receiver = &Made;
  Found.InLibrary = Found.IsMethod = true;
  return &Found;
}

Value Construction::wrap(const Wrapper *Holder, CallSite Site,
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
    // Any further argument of a smart pointer is its deleter.
    for (const Callable *Deleter : Functions.callablesOf(Other).Callables)
      addOnce(Result.Callables, Deleter);
  }
  if (Holder->Holds == Wrapper::Function) {
    Result.Callables = Functions.callablesOf(Result).Callables;
    if (!Result.Callables.empty())
      Result.Places.clear();
  }
  // A shared_ptr with a deleter becomes responsible for closing a member's
  // handle that is moved into it.
  if (Holder->Holds == Wrapper::Shared && Result.Moved &&
      !Result.Callables.empty())
    for (AccessPath *Handle : Result.Places)
      if (Handle->IsHandle && Handle->isMemberOrGlobal())
        Out.emit(EventKind::GiveAway, Handle, Site.At);
  if (Holder->Holds == Wrapper::Unique)
    Result.Moved = true;
  for (const CallRule *Rule : Rules) {
    if (!Site.Target || !LibraryModel::accepts(Rule->When, Site))
      continue;
    if (Rule->Does != Effect::None)
      Library.applyEffects(*Rule, Site);
    if (Rule->Means != Operation::None)
      Result = Wrappers.applyOperation(*Rule, Site);
  }
  return Result;
}

/// Factories and containers call the constructor in library code, so the
/// overload may have to be chosen here.
void Construction::runConstructor(const Class &Made, CallSite Site) {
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

  const Function *Body = Index.Facts.function(
      Site.Target ? Site.Target->Target : Made.DefaultInitializer,
      Analyzed.home());
  if (Site.Target && !Body) {
    // The default member initialisers are still visible.
    Opaque.callUnseen(Site);
    Body = Index.Facts.function(Made.DefaultInitializer, Analyzed.home());
  } else if (!Site.Target) {
    for (const auto &[Member, Given] : llvm::zip(Made.Fields, Site.Arguments))
      store(Places.member(Site.Receiver, Selector::member(Member.Name),
                          Member.Declared),
            Given,
            /*First=*/true);
  }
  if (Body)
    Bodies.enter(*Body, Site, {}, {});
}

/// Whether \p Field belongs to a library's struct, such as pollfd, that a
/// function fills on its stack for a call. An array of them in the function
/// under analysis may be its table of connections.
static bool isInLocalArgument(const Catalog &Libraries,
                              const AccessPath &Field) {
  const AccessPath *Struct = Field.Parent;
  const Type *Of = Struct ? Struct->Declared : nullptr;
  if (!Of || Of->Shape != Type::Object || Of->Class || Libraries.wrapper(Of) ||
      Libraries.resourceType(Of))
    return false;
  const AccessPath *Array =
      Struct->Via == AnyElement ? Struct->Parent : nullptr;
  if (Array && (Array->IsRootsLocal || !Array->Declared ||
                Array->Declared->Shape != Type::Array))
    return false;
  const AccessPath &Local = Array ? *Array : *Struct;
  return !Local.Parent && (Local.origin() == AccessPath::Fresh ||
                           Local.origin() == AccessPath::Variable);
}

void Construction::store(const Value &Slot, const Value &From, bool First,
                         Location At) {
  if (!At)
    At = Stack.top().Running ? Stack.top().Running->At : Analyzed.At;
  // Initialising a temporary that is no longer tracked does not give the value
  // away.
  bool Kept = Analyzed.isProgram() || (Slot.Slots.empty() && First);
  for (AccessPath *P : Slot.Slots) {
    P = P->representative();
    Kept |= P->origin() != AccessPath::Global &&
            P->origin() != AccessPath::External;
    if (First && From.Constants.size() == 1)
      P->Initial = From.Constants.front();
    for (AccessPath *Handle : From.Places)
      if (Handle->representative()->CreatedAs &&
          !Handle->representative()->CreatedAs->isWork() &&
          !isInLocalArgument(Libraries, *P))
        Out.emit(EventKind::Store, Handle, At).Source = P;
    Places.storeIn(P, From);
  }
  if (Kept)
    return;
  // A function may return the struct that it makes through a parameter.
  const bool ReturnsRoot =
      MakesRoot && From.Places == AccessPathList{Places.self()} &&
      llvm::all_of(Slot.Slots, [](const AccessPath *P) {
        return !P->Parent && P->origin() == AccessPath::External;
      });
  Out.emitEach(ReturnsRoot ? EventKind::ReturnToCaller : EventKind::GiveAway,
               From.Places, At);
  if (!From.Callables.empty())
    Functions.mayRun(Region::Handed, From, {nullptr, {}, {}, nullptr, At});
}

void Construction::initialize(const Value &Slot, const Value &From,
                              Location At) {
  store(Slot, From, /*First=*/true, At);
  if (From.Exact || From.Places.empty() || Paths::isTested(From.Static))
    Route.bind(Slot, From, At);
}

/// A smart pointer shares its access path \p P with its object, so only the
/// type of the expression \p Slot tells which of the two is assigned to.
static const Type *typeAssignedTo(const Catalog &Libraries, const AccessPath &P,
                                  const Value &Slot) {
  const Wrapper *Holder = Libraries.wrapper(P.Declared);
  const Type *Named = Slot.Static && Slot.Static->isIndirect()
                          ? Slot.Static->argument(0)
                          : Slot.Static;
  const bool IsPointer = Holder && (Holder->Holds == Wrapper::Unique ||
                                    Holder->Holds == Wrapper::Shared);
  const Type *Content = Libraries.content(P.Declared);
  return IsPointer && Named && Content && Named->Name == Content->Name &&
                 Named->Shape == Content->Shape
             ? Content
             : P.Declared;
}

void Construction::assign(const Value &Slot, const Value &From, Location At) {
  for (AccessPath *P : Slot.Slots) {
    P = P->representative();
    const Type *Assigned = typeAssignedTo(Libraries, *P, Slot);
    const Wrapper *Holder = Libraries.wrapper(Assigned);
    const bool EndsOld = Holder ? Holder->Holds <= Wrapper::Elements
                                : Assigned && !Assigned->isIndirect() &&
                                      (P->IsHandle || Assigned->Class);
    // A new object is already merged with its destination, so destroying the
    // old value would destroy the new one.
    const bool IsEmpty = From.Exact && From.Exact->Kind == Term::Constant &&
                         From.Exact->Number == 0;
    const bool Replaces =
        (Holder || !IsEmpty) && llvm::any_of(From.Places, [&](AccessPath *New) {
          return New->Created || New->IsHandle;
        });
    if (EndsOld && !Replaces)
      Lifetimes.destroyObject(P, Assigned, At);
    Event &Write = Out.emit(EventKind::Write, P, At);
    // A conditional expression may choose between constants.
    if (From.Places.empty() && (!From.Truth || From.Constants.size() > 1))
      Write.Numbers = From.Constants;
    Write.StoresObject = Write.Numbers.empty() && !IsEmpty;
  }
  store(Slot, From, /*First=*/false, At);
  Route.bind(Slot, From, At);
}

} // namespace lifecycle
