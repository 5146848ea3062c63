#include "interpret/Destruction.h"
#include "interpret/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

Destruction::Destruction(Machine &Whole)
    : Index(Whole.Index), Libraries(Whole.Index.Libraries),
      Analyzed(Whole.Analyzed), Places(Whole.Places), Self(Whole.Places.self()),
      Stack(Whole.Stack), Out(Whole.Out), Objects(Whole.Objects),
      Opaque(Whole.Opaque), Bodies(Whole.Bodies), Functions(Whole.Functions),
      Calls(Whole.Calls) {}

void Destruction::destroyLocals(size_t First) {
  while (Stack.top().Cleanups.size() > First) {
    const Node &Declaration = *Stack.top().Cleanups.back().first;
    const llvm::SaveAndRestore<uint32_t> Cleaning(
        Stack.top().CleaningUp, Stack.top().Cleanups.back().second);
    const int64_t Number = Declaration.Number;
    const Location At = Stack.locate(Declaration);
    Stack.top().Cleanups.pop_back();
    if (Declaration.Target) {
      Calls.call({Declaration.Target,
                  {},
                  {Stack.top().Locals[Number]},
                  &Declaration,
                  At});
      continue;
    }
    const Type *Declared = Stack.top().Running->Locals[Number].Declared;
    const Wrapper *Holder = Libraries.wrapper(Declared);
    for (AccessPath *P : Stack.top().Locals[Number].Places) {
      P = P->representative();
      const auto IsIt = [&](AccessPath *Other) {
        return Other->representative() == P;
      };
      if (llvm::any_of(Stack.top().Result.Places, IsIt))
        continue;
      const bool Shares = Holder && Holder->Holds == Wrapper::Shared;
      if (Holder && Holder->Holds == Wrapper::Lock)
        Out.emit(Effect::Unlock, P, At);
      else if (llvm::any_of(Stack.top().Taken, IsIt) ||
               (!P->Parent && !P->isMemberOrGlobal() && !Shares &&
                P->origin() != AccessPath::External))
        destroyObject(P, Declared, At);
    }
  }
}

void Destruction::destroyObject(AccessPath *Object, const Type *Declared,
                                Location At) {
  if (!Object)
    return;
  if (!Declared) {
    Out.emit(EventKind::Escape, Object, At);
    return;
  }
  const ResourceType *Resource = Libraries.resourceType(Declared);
  if (Object->CreatedAs && Object->CreatedAs->Destructor != Effect::None &&
      !Declared->isIndirect() && !Declared->Class)
    Resource = Object->CreatedAs;
  if (Declared->Shape == Type::Array || Libraries.wrapper(Declared)) {
    destroyContent(Object, *Declared, At);
  } else if (Resource) {
    if (Resource->Destructor != Effect::None)
      Out.emitDestructor(*Resource, Object, At);
  } else if (const Class *Own = Places.classOf(Declared)) {
    destroyAs(*Own, Object, At);
  } else if (Declared->Class ||
             (Object->IsHandle && !Declared->TriviallyDestructible)) {
    Out.emit(EventKind::Escape, Object, At);
  }
  for (AccessPath *Child : std::exchange(Object->Adopted, {})) {
    deleteObject(Child->representative(), nullptr, At);
    Object->Adopted.push_back(Child);
  }
  const Wrapper *Holder = Libraries.wrapper(Declared);
  const bool OnlyRefers = Holder && (Holder->Holds == Wrapper::Weak ||
                                     Holder->Holds == Wrapper::View);
  if (!OnlyRefers && (!Declared->TriviallyDestructible ||
                      (Resource && Resource->Kind == ResourceKind::Mutex)))
    Out.emit(EventKind::Destroy, Object, At);
}

void Destruction::destroyContent(AccessPath *Holder, const Type &Declared,
                                 Location At) {
  const Wrapper *Entry = Libraries.wrapper(&Declared);
  const Type *Content = Libraries.content(&Declared);
  switch (Entry ? Entry->Holds : Wrapper::Elements) {
  case Wrapper::Elements:
    if (Holder->hasPart(AnyElement))
      for (AccessPath *Element :
           Places.load(Places.child(Holder, AnyElement, Content)).Slots)
        destroyObject(Element, Content, At);
    return;
  case Wrapper::Optional:
    return destroyObject(Holder, Content, At);
  case Wrapper::Lock:
    return Out.emitEach(Effect::Unlock, Places.load(Holder).Places, At);
  case Wrapper::Shared:
    if (!Holder->Created && Holder->Callables.empty())
      return;
    break;
  case Wrapper::Unique:
    break;
  default:
    return;
  }

  const Type *Deleter = Declared.argument(1);
  const bool Plain =
      !Deleter || (Deleter->Shape == Type::Object && !Deleter->Class &&
                   !Libraries.wrapper(Deleter));
  const Value Held =
      Entry->Holds == Wrapper::Unique || !Holder->Callables.empty()
          ? Places.load(Holder)
          : Value(Holder);
  Value Custom;
  if (!Libraries.wrapper(Content))
    Custom.Callables = Holder->Callables;
  if (const Class *Own = Places.classOf(Deleter))
    if (const Method *Call = Index.findMethod(*Own, [](const Method &M) {
          return M.Signature->Name == "operator()";
        }))
      Custom.Callables = {Functions.makeCallable(
          {Call->Signature, Value(Objects.fresh(Own, Deleter)), {}, {}})};
  if (!Custom.Callables.empty())
    Functions.invoke(Custom, {nullptr, {}, {Held}, nullptr, At});
  else if (!Plain)
    Out.emitEach(EventKind::Escape, Held.Places, At);
  else
    for (AccessPath *Object : Held.Places)
      deleteObject(Object, Content, At);
}

void Destruction::deleteObject(AccessPath *Object, const Type *Declared,
                               Location At) {
  if (Object->Constructed.empty()) {
    // The destructor of an unknown derived class may do anything to the object.
    if (const Class *Base = Places.classOf(Declared))
      if (Index.isAbstract(*Base) &&
          (!Object->Children.empty() || Object->IsHandle))
        Out.emit(EventKind::Escape, Object, At);
    destroyObject(Object, Declared, At);
  }
  // The object has one of these classes, each with its own member order.
  const auto Candidates = Object->Constructed;
  for (const Type *Actual : Candidates) {
    const auto Destroy = [&] { destroyObject(Object, Actual, At); };
    if (Candidates.size() == 1)
      Destroy();
    else
      Out.nest(Region::Branch, At, Destroy).Choice = Object;
  }
  Out.emit(EventKind::Destroy, Object, At);
}

void Destruction::destroyAs(const Class &Part, AccessPath *Object,
                            Location At) {
  Context &Memo = Destructions[{&Part, Object}];
  Out.append(Memo.Body, At);
  if (std::exchange(Memo.Pass, Places.pass()) == Places.pass())
    return;
  Memo.Body.Items.clear();
  Memo.Body.Receiver = Object;

  Frame New;
  New.Identity = &Memo;
  New.Out = &Memo.Body;
  New.Narrowed = {Object, &Part};
  New.Distance = Stack.top().Distance;
  Stack.runIn(New, [&] {
    for (const Method &M : Part.Methods) {
      if (M.Kind != Method::Destructor)
        continue;
      const CallSite Site{M.Signature, Value(Object), {}, nullptr, Part.At};
      if (const Function *Body =
              Index.Facts.function(M.Signature->Target, Analyzed.home()))
        Bodies.enter(*Body, Site, {}, New.Narrowed);
      else
        Opaque.callUnseen(Site);
    }
    for (const Field &Member : llvm::reverse(Part.Fields)) {
      // Nothing has happened to a member that has no access path.
      if (!Object->hasPart(Selector::member(Member.Name)))
        continue;
      Out.nest(Region::Member, Member.At, [&] {
        destroyObject(Places.child(Object, Selector::member(Member.Name),
                                   Member.Declared),
                      Member.Declared, Member.At);
      });
    }
    if (const Selector Overrides{Selector::DerivedPart, Part.Self->Name};
        Object->hasPart(Overrides))
      Out.nest(Region::Member, Part.At, [&] {
        Out.emit(EventKind::Destroy, Places.child(Object, Overrides, nullptr),
                 Part.At);
      });
    for (const Type *Base : llvm::reverse(Part.Bases)) {
      const ResourceType *Resource = Libraries.resourceType(Base);
      if (const Class *Own = Resource ? nullptr : Places.classOf(Base))
        destroyAs(*Own, Object, Part.At);
      else if (!Base)
        Out.emit(EventKind::Escape, Object, Part.At);
      else if (Resource && Resource->Destructor != Effect::None)
        Out.emitDestructor(*Resource, Object, Part.At);
    }
    if (Object == Self && &Part == Analyzed.OfClass)
      for (AccessPath *Child : AccessPathList(Object->Adopted))
        Out.nest(Region::Member, Part.At, [&] {
          deleteObject(Child->representative(), nullptr, Part.At);
        });
  });
}

} // namespace lifecycle
