#include "memory/Heap.h"

namespace lifecycle {

/// A fault is reported at the nearest owner, so longer paths add only cost.
constexpr unsigned DeepestPath = 7;
/// A pointer with this many targets gains only the nearest members and globals.
/// The user data of a C library's handles would otherwise point to everything.
constexpr size_t MostTargets = 32;
constexpr unsigned NearestDepth = 3;

Heap::Heap(const ProgramIndex &Index, const AnalysisRoot &Analyzed)
    : Index(Index), Libraries(Index.Libraries), Home(Analyzed.home()),
      Self(newRoot(AccessPath::Analyzed,
                   Analyzed.OfClass ? Analyzed.OfClass->Self : nullptr)) {
  if (Self->Declared)
    Self->Constructed = {Self->Declared};
}

AccessPath *Heap::newRoot(AccessPath::Origin Origin, const Type *Declared,
                          StringRef Name) {
  AccessPath &New = All.emplace_back();
  New.RootOrigin = Origin;
  New.Borrowed = Origin == AccessPath::External || Origin == AccessPath::Global;
  New.Declared = Declared;
  New.Via = Selector::member(Name);
  return &New;
}

/// A list or a tree is followed to its second node.
bool Heap::isRecursive(const AccessPath &Parent, Selector Via,
                       const Type *Declared) const {
  const auto ClassOf = [&](const Type *T) {
    while (T && !T->Class)
      T = Libraries.content(T);
    return T ? T->Class.Id : 0;
  };
  const uint64_t Id = ClassOf(Declared);
  unsigned Before = 0;
  for (const AccessPath *P = &Parent; P && Id != 0; P = P->Parent)
    Before += P->Via != AnyElement && ClassOf(P->Declared) == Id;
  return Before >= 2 && Via != AnyElement;
}

AccessPath *Heap::child(AccessPath *Parent, Selector Via,
                        const Type *Declared) {
  Parent = Parent->representative();
  if (AccessPath *Found = Parent->Children.lookup(Via)) {
    Found = Found->representative();
    Found->Declared = Found->Declared ? Found->Declared : Declared;
    return Found;
  }
  if (Parent->Depth == DeepestPath || isRecursive(*Parent, Via, Declared)) {
    CutPaths = true;
    return nullptr;
  }
  AccessPath &New = All.emplace_back();
  New.Parent = Parent;
  New.Via = Via;
  New.Depth = Parent->Depth + 1;
  New.Declared = Declared;
  return Parent->Children[Via] = &New;
}

AccessPath *Heap::newVariable(StringRef Name, const Type *Declared) {
  Selector Via = Selector::member(Name);
  while (Self->hasPart(Via))
    ++Via.Ordinal;
  return child(Self, Via, Declared);
}

void Heap::declareLocal(AccessPath *Object, const Variable &Declared) {
  Object->IsRootsLocal = true;
  Locals.insert({Object, &Declared});
}

void Heap::adoptLocals() {
  for (const auto &[First, Declared] : Locals)
    if (AccessPath *Object = First->representative();
        !Object->Parent && !Object->isMemberOrGlobal() &&
        Object->origin() != AccessPath::External)
      merge(Object, newVariable(Declared->Name, Declared->Declared));
}

template <typename List> static void addAll(List &To, const List &From) {
  for (const auto &Item : From)
    addOnce(To, Item);
}

void Heap::merge(AccessPath *From, AccessPath *Into) {
  From = From->representative();
  Into = Into->representative();
  if (From->isWithin(Into) || Into->isWithin(From))
    return;
  assert(!From->isMemberOrGlobal() && "only an object without a home moves");
  From->MergedInto = Into;
  addAll(Into->PointsTo, From->PointsTo);
  addAll(Into->Callables, From->Callables);
  addAll(Into->Constants, From->Constants);
  addAll(Into->Constructed, From->Constructed);
  addAll(Into->Adopted, From->Adopted);
  Into->Initial = Into->Initial ? Into->Initial : From->Initial;
  Into->AttachedTo = Into->AttachedTo ? Into->AttachedTo : From->AttachedTo;
  Into->CreatedAs = Into->CreatedAs ? Into->CreatedAs : From->CreatedAs;
  Into->Borrowed |= From->Borrowed;
  Into->Created |= From->Created;
  Into->IsHandle |= From->IsHandle;
  Into->Shared |= From->Shared;
  Into->Linked |= From->Linked;
  Into->IsShuffled |= From->IsShuffled;
  Into->IsMovedFrom |= From->IsMovedFrom;
  Into->HoldsUnknown |= From->HoldsUnknown;
  for (const auto &[Via, Part] : From->Children)
    if (Part->representative() == Part)
      if (AccessPath *Counterpart = child(Into, Via, Part->Declared))
        merge(Part, Counterpart);
  homeAllocations(Into);
}

/// Merges each new heap object with the member or global that points to it.
void Heap::homeAllocations(AccessPath *Pointer) {
  if (!Pointer->isMemberOrGlobal() || !Pointer->Declared ||
      Pointer->Declared->Shape != Type::Pointer)
    return;
  for (AccessPath *Target : AccessPathList(Pointer->PointsTo))
    if (Target = Target->representative();
        !Target->Parent && Target->RootOrigin == AccessPath::Fresh &&
        Target->Created)
      merge(Target, Pointer);
}

bool Heap::isOwned(const AccessPath *P) const {
  for (; P->Parent; P = P->Parent) {
    if (P->Created)
      continue;
    const Wrapper *Holder = Libraries.wrapper(P->Declared);
    if (!P->Declared || P->Declared->isIndirect() ||
        (Holder &&
         (Holder->Holds == Wrapper::Shared || Holder->Holds == Wrapper::Weak ||
          Holder->Holds == Wrapper::View)))
      return false;
  }
  return P->origin() != AccessPath::External;
}

llvm::SmallVector<const Class *, 1> Heap::classesAt(AccessPath *Object) const {
  Object = Object->representative();
  llvm::SmallVector<const Class *, 1> Found;
  for (const Type *Made : Object->Constructed)
    if (const Class *C = classOf(Made))
      Found.push_back(C);
  if (const Class *ByValue = classOf(Object->Declared);
      Found.empty() && ByValue)
    Found.push_back(ByValue);
  return Found;
}

Value Heap::load(AccessPath *Slot) {
  Value Result(Slot);
  if (!Slot)
    return Result;
  Result.Static = Slot->Declared;
  if (!Slot->PointsTo.empty() && !Slot->Created && !Slot->IsHandle)
    Result.Places.clear();
  for (AccessPath *Target : Slot->PointsTo)
    Result.Places.push_back(Target->representative());
  removeDuplicates(Result.Places);
  return Result;
}

Value Heap::member(const Value &Object, Selector Via, const Type *Declared) {
  Value Result;
  for (AccessPath *Whole : Object.Places) {
    const Type *Actual = Declared;
    // In a template pattern, the type of a member may be unknown.
    if (!Actual || (!Actual->Arguments.empty() && !Actual->Arguments.front()))
      for (const Class *C : classesAt(Whole))
        if (const Field *Found = Index.findField(*C, Via.Name).second)
          Actual = Found->Declared;
    const Value Part = load(child(Whole, Via, Actual));
    llvm::append_range(Result.Places, Part.Places);
    llvm::append_range(Result.Slots, Part.Slots);
    Result.Static = Result.Static ? Result.Static : Part.Static;
  }
  removeDuplicates(Result.Places);
  removeDuplicates(Result.Slots);
  if ((Result.IsReassigned = Object.IsReassigned))
    Result.Truth = Object.Truth;
  return Result;
}

AccessPath *Heap::viewAs(AccessPath *Object, uint64_t Struct) {
  const auto StructAt = [&](const AccessPath *P) -> const Class * {
    const Type *T = P->Declared;
    const Class *Of = classOf(T && T->isIndirect() ? T->argument(0) : T);
    return Of && Of->IsPlain && !Of->Fields.empty() ? Of : nullptr;
  };
  // An array decays to a pointer to its elements.
  if (const Type *Array = Object->Declared;
      Array && Array->Shape == Type::Array)
    if (AccessPath *Element =
            child(Object, AnyElement, Libraries.content(Array)))
      Object = Element;
  const Class *Own = StructAt(Object);
  if (Struct == 0 || (Own && Own->Self->Class.Id == Struct))
    return Object;
  for (const AccessPath *P = Object;
       P->Parent && P->Declared && P->Declared->Shape == Type::Object;
       P = P->Parent) {
    const Class *Around = StructAt(P->Parent);
    if (!Around || Around->Fields.front().Name != P->Via.Name)
      break;
    if (Around->Self->Class.Id == Struct)
      return P->Parent;
  }
  if (!Own)
    return Object;
  const Field &First = Own->Fields.front();
  AccessPath *Inner =
      First.Declared && First.Declared->Class.Id == Struct
          ? child(Object, Selector::member(First.Name), First.Declared)
          : nullptr;
  return Inner ? Inner : Object;
}

std::optional<Value> Heap::lastFunctionIn(AccessPath *Whole) const {
  const std::pair<size_t, Value> *Last = nullptr;
  for (AccessPathList Pending{Whole}; !Pending.empty();) {
    const AccessPath *Next = Pending.pop_back_val()->representative();
    if (const auto Found = LastFunctions.find(Next);
        Found != LastFunctions.end() &&
        (!Last || Found->second.first > Last->first))
      Last = &Found->second;
    for (AccessPath *Part : llvm::make_second_range(Next->Children))
      if (Part->representative()->Parent == Next)
        Pending.push_back(Part);
  }
  return Last ? std::optional(Last->second) : std::nullopt;
}

/// Whether \p V is a function pointer. SIG_IGN, whose value is 1, counts too.
static bool isFunction(const Value &V, const Type *Slot) {
  const bool HoldsOne = llvm::any_of(V.Places, [](AccessPath *P) {
    return !P->representative()->Callables.empty();
  });
  return Slot && Slot->Shape == Type::Pointer &&
         (!V.Callables.empty() || HoldsOne ||
          (V.Text.empty() && llvm::is_contained(V.Constants, 1)));
}

Value Heap::elementOf(const Value &Container) {
  Value Result;
  Result.Constants = Container.Constants;
  Result.Callables = Container.Callables;
  for (AccessPath *Whole : Container.Places) {
    const Type *Holder = Whole->Declared;
    // A reference or smart pointer to a container is the same access path.
    while (Libraries.content(Holder) && Holder->Shape != Type::Array &&
           !(Libraries.wrapper(Holder) &&
             Libraries.wrapper(Holder)->Holds == Wrapper::Elements))
      Holder = Libraries.content(Holder);
    // A pointer to a struct that is subscripted is treated as an array.
    const bool IsArrayOfStructs = Holder && Holder->Class &&
                                  Whole->Declared->Shape == Type::Pointer &&
                                  Whole->Declared->argument(0) == Holder;
    Result.add(
        load(child(Whole, AnyElement,
                   IsArrayOfStructs ? Holder : Libraries.content(Holder))));
    for (const int64_t Number : Whole->Constants)
      addOnce(Result.Constants, Number);
  }
  return Result;
}

void Heap::addKey(const Value &Container, const Value &Key) {
  for (AccessPath *Handle : Key.Places) {
    if (&Container == &Key || !Handle->IsHandle || !Key.Static ||
        Key.Static->Shape != Type::Scalar)
      continue;
    for (AccessPath *Map : Container.Places)
      if (AccessPath *Keys = child(Map, AnyKey, Key.Static))
        learn(addOnce(Keys->PointsTo, Handle->representative()) && Pass == 1);
  }
}

Value Heap::keyOf(const Value &Entry) {
  Value Keys;
  for (const AccessPath *P : Entry.Slots.empty() ? Entry.Places : Entry.Slots)
    if (P->Via == AnyElement && P->Parent->hasPart(AnyKey))
      Keys.add(load(child(P->Parent, AnyKey, nullptr)));
  return Keys.Places.empty() ? Entry : Keys;
}

void Heap::storeIn(AccessPath *Slot, const Value &From) {
  const auto Learn = [&](bool IsNew) {
    learn(IsNew && Slot->isMemberOrGlobal());
    for (AccessPath *Part = Slot; Part; Part = Part->Parent)
      Part->Linked = true;
  };
  Slot->HoldsUnknown |= From.Constants.empty() || !From.Places.empty();
  if (isFunction(From, Slot->Declared))
    LastFunctions[Slot] = {++FunctionStores, From};
  for (const int64_t Number : From.Constants)
    addOnce(Slot->Constants, Number);
  for (const Callable *Stored : From.Callables) {
    // Replace the version from an earlier pass, which knew less.
    llvm::erase_if(Slot->Callables, [&](const Callable *Old) {
      return Old->Target == Stored->Target && Old->Pass < Stored->Pass;
    });
    Learn(addOnce(Slot->Callables, Stored) && Pass == 1);
  }

  const Type *Of = Slot->Declared;
  const Wrapper *Holder = Libraries.wrapper(Of);
  const bool IsCell = Holder && Holder->Holds == Wrapper::Cell;
  const Type *Held = IsCell ? Libraries.content(Of) : Of;
  const Type *Stored = Held ? Held : From.Static;
  const bool Refers = !Held || Held->isIndirect() || (Holder && !IsCell);
  const ResourceType *Resource = Libraries.resourceType(Of);
  const bool IsFuture = Resource && Resource->Kind == ResourceKind::Task;
  llvm::SmallPtrSet<const AccessPath *, 8> Targets;
  for (AccessPath *Target : Slot->PointsTo)
    Targets.insert(Target->representative());
  for (AccessPath *Object : From.Places) {
    Object = Object->representative();
    const bool IsData =
        Stored && Stored->Shape <= Type::Flag && !Object->IsHandle;
    if (Object == Slot ||
        (IsData && (Object->origin() != AccessPath::External ||
                    Stored->Shape == Type::Flag)))
      continue;
    // A local that a member's handle is moved into becomes an alias of it.
    if (From.Moved && Resource && Object->isMemberOrGlobal() && !Slot->Parent &&
        Slot->origin() == AccessPath::Variable) {
      merge(Slot, Object);
      continue;
    }
    // Moving one shared_ptr does not take the object from its other owners.
    const bool Leaves =
        From.Moved && !(From.IsSharedPointer && Object->root().IsRootsLocal);
    const bool Homeless = !Object->isMemberOrGlobal() &&
                          !Slot->isWithin(Object) &&
                          (!Object->Parent || Object->IsHandle || Leaves);
    const bool OnlyPoints = Slot->Via == HandedIn ||
                            (Holder && Holder->Holds == Wrapper::Weak) ||
                            (Held && Held->isIndirect() &&
                             (!Slot->isMemberOrGlobal() ||
                              Object->origin() == AccessPath::Variable));
    const bool Iterates = Object->Via == AnyElement && Held && !Held->Class &&
                          Object->Declared && Held->Shape == Type::Object &&
                          Held->Name != Object->Declared->Name;
    if (Homeless && !OnlyPoints) {
      learn(Slot->isMemberOrGlobal() &&
            Object->origin() != AccessPath::External);
      merge(Object, Slot);
    } else if (Refers || Iterates || Object->IsHandle || From.Moved ||
               IsFuture) {
      // A future names its own object and also refers to its promise.
      Slot->Created |= IsFuture && !Object->IsHandle && !From.Moved;
      Object->Shared |= From.IsSharedPointer && !From.Moved;
      const bool Seen = !Targets.insert(Object).second;
      const bool IsNear =
          Object->isMemberOrGlobal() && Object->Depth <= NearestDepth;
      if (!Seen && !IsNear && Slot->PointsTo.size() >= MostTargets)
        continue;
      if (!Seen)
        Slot->PointsTo.push_back(Object);
      Learn(!Seen && Object->isMemberOrGlobal());
    }
  }
}

} // namespace lifecycle
