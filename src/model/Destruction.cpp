// The interpreter's destructors: the body, the members in reverse, the bases.
#include "model/Interpreter.h"

namespace lifecycle {

void Interpreter::destroyLocals(size_t First) {
  while (Top->Cleanups.size() > First) {
    const auto [Index, At] = Top->Cleanups.back();
    Top->Cleanups.pop_back();
    const Type *Declared = Top->Running->Locals[Index].Declared;
    const Wrapper *Holder = Libraries.wrapper(Declared);
    for (Place *P : Top->Locals[Index].Places) {
      P = P->current();
      const auto IsIt = [&](Place *Other) { return Other->current() == P; };
      if (llvm::any_of(Top->Result.Places, IsIt))
        continue;
      const bool Shares = Holder && Holder->Holds == Wrapper::Shared;
      if (Holder && Holder->Holds == Wrapper::Lock)
        emit(Effect::Unlock, P, At);
      else if (llvm::any_of(Top->Taken, IsIt) ||
               (!P->Parent && !P->isLasting() && !Shares &&
                P->origin() != Place::External))
        destroyPlace(P, Declared, At);
    }
  }
}

void Interpreter::destroyPlace(Place *Object, const Type *Declared,
                               Location At) {
  if (!Object)
    return;
  if (!Declared) {
    emit(Effect::Escape, Object, At);
    return;
  }
  const ResourceType *Resource = Libraries.resourceType(Declared);
  if (Object->Maker && Object->Maker->Destructor != Effect::None &&
      !Declared->isIndirect() && !Declared->Class)
    Resource = Object->Maker;
  if (Declared->Shape == Type::Array || Libraries.wrapper(Declared)) {
    destroyContent(Object, *Declared, At);
  } else if (Resource) {
    if (Resource->Destructor != Effect::None)
      emit(Resource->Destructor | Effect::Implied, Object, At).Resource =
          Resource;
  } else if (const Class *Own = classOf(Declared)) {
    destroyAs(*Own, Object, At);
  } else if (Declared->Class ||
             (Object->IsHandle && !Declared->TriviallyDestructible)) {
    emit(Effect::Escape, Object, At);
  }
  for (Place *Child : std::exchange(Object->Adopted, {})) {
    deleteObject(Child->current(), nullptr, At);
    Object->Adopted.push_back(Child);
  }
  const Wrapper *Holder = Libraries.wrapper(Declared);
  const bool OnlyRefers = Holder && (Holder->Holds == Wrapper::Weak ||
                                     Holder->Holds == Wrapper::View);
  if (!OnlyRefers && (!Declared->TriviallyDestructible ||
                      (Resource && Resource->Kind == ResourceKind::Mutex)))
    emit(Effect::Destroy, Object, At);
}

void Interpreter::destroyContent(Place *Holder, const Type &Declared,
                                 Location At) {
  const Wrapper *Entry = Libraries.wrapper(&Declared);
  const Type *Content = Libraries.content(&Declared);
  switch (Entry ? Entry->Holds : Wrapper::Elements) {
  case Wrapper::Elements:
    if (Holder->Children.count(AnyElement))
      for (Place *Element :
           load(Places.child(Holder, AnyElement, Content)).Slots)
        destroyPlace(Element, Content, At);
    return;
  case Wrapper::Optional:
    return destroyPlace(Holder, Content, At);
  case Wrapper::Lock:
    return emitEach(Effect::Unlock, load(Holder).Places, At);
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
      Entry->Holds == Wrapper::Unique ? load(Holder) : Value(Holder);
  Value Custom;
  if (!Libraries.wrapper(Content))
    Custom.Callables = Holder->Callables;
  if (const Class *Own = classOf(Deleter))
    if (const Method *Call = findMethod(*Own, [](const Method &M) {
          return M.Signature->Name == "operator()";
        }))
      Custom.Callables = {
          makeCallable({Call->Signature, Value(fresh(Own, Deleter)), {}, {}})};
  if (!Custom.Callables.empty())
    invoke(Custom, {nullptr, {}, {Held}, nullptr, At});
  else if (!Plain)
    emitEach(Effect::Escape, Held.Places, At);
  else
    for (Place *Object : Held.Places)
      deleteObject(Object, Content, At);
}

void Interpreter::deleteObject(Place *Object, const Type *Declared,
                               Location At) {
  if (Object->Constructed.empty()) {
    // Only an unknown derived class knows what its destructor does.
    if (const Class *Base = classOf(Declared))
      if (findMethod(*Base,
                     [](const Method &M) { return M.Signature->IsPure; }) &&
          !Object->Children.empty())
        emit(Effect::Escape, Object, At);
    destroyPlace(Object, Declared, At);
  }
  // It is one of these, and each has its own order of members.
  const auto Candidates = Object->Constructed;
  for (const Type *Actual : Candidates) {
    const auto Destroy = [&] { destroyPlace(Object, Actual, At); };
    if (Candidates.size() == 1)
      Destroy();
    else
      nest(Region::Branch, At, Destroy).Choice = Object;
  }
  emit(Effect::Destroy, Object, At);
}

void Interpreter::destroyAs(const Class &Part, Place *Object, Location At) {
  Context &Memo = Contexts[{reinterpret_cast<uintptr_t>(&Part),
                            reinterpret_cast<uintptr_t>(Object)}];
  append(Memo.Body, At);
  if (std::exchange(Memo.Pass, Pass) == Pass)
    return;
  Memo.Body.Items.clear();
  Memo.Body.Receiver = Object;

  Frame New;
  New.Identity = &Memo;
  New.Out = &Memo.Body;
  New.Narrowed = {Object, &Part};
  New.Distance = Top->Distance;
  runIn(New, [&] {
    for (const Method &M : Part.Methods) {
      if (M.Kind != Method::Destructor)
        continue;
      const CallSite Site{M.Signature, Value(Object), {}, nullptr, Part.At};
      if (const Function *Body =
              Known.Facts.function(M.Signature->Target, Home))
        enter(*Body, Site, {}, New.Narrowed);
      else
        callUnseen(Site);
    }
    for (const Field &Member : llvm::reverse(Part.Fields)) {
      // Nothing has happened to a member that has no place.
      if (!Object->Children.count(Member.Name))
        continue;
      nest(Region::Member, Member.At, [&] {
        destroyPlace(Places.child(Object, Member.Name, Member.Declared),
                     Member.Declared, Member.At);
      });
    }
    if (const StringRef Step = overridesOf(Part); Object->Children.count(Step))
      nest(Region::Member, Part.At, [&] {
        emit(Effect::Destroy, Places.child(Object, Step, nullptr), Part.At);
      });
    for (const Type *Base : llvm::reverse(Part.Bases)) {
      const ResourceType *Resource = Libraries.resourceType(Base);
      if (const Class *Own = Resource ? nullptr : classOf(Base))
        destroyAs(*Own, Object, Part.At);
      else if (!Base)
        emit(Effect::Escape, Object, Part.At);
      else if (Resource && Resource->Destructor != Effect::None)
        emit(Resource->Destructor | Effect::Implied, Object, Part.At).Resource =
            Resource;
    }
    if (Object == Self && &Part == Subject)
      for (Place *Child : PlaceList(Object->Adopted))
        nest(Region::Member, Part.At,
             [&] { deleteObject(Child->current(), nullptr, Part.At); });
  });
}

StringRef Interpreter::overridesOf(const Class &Derived) {
  return Steps.save(DerivedPart + Derived.Self->Name);
}

} // namespace lifecycle
