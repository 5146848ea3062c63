// The interpreter's calls to the project's own functions.
#include "catalog/MethodNames.h"
#include "model/Interpreter.h"

namespace lifecycle {

/// A virtual call with more possible targets than this counts as unseen.
constexpr size_t MostOverriders = 8;

Value Interpreter::call(CallSite Site) {
  const Callee &Target = *Site.Target;
  if (!Target.Target && !Target.InLibrary)
    return callUnresolved(std::move(Site));
  const RuleList &Rules = Known.rulesFor(Target);
  if (!Rules.empty() && Rules.front()->Words.empty())
    return callLibrary(Site, Rules);
  if (Target.IsEmitter) {
    emit(Effect::Announce, nullptr, Site.At).Call = &Target;
    trigger(member(Site.Receiver, attachedTo(Target.Name), nullptr), Site);
    return {};
  }
  if (!Subject && !Site.Receiver.Places.empty() &&
      Known.roleOf(Target).Kind == MethodRole::Bootstrap &&
      Known.declaresMethod(Target.Receiver, Libraries.words().Hooks))
    emit(Effect::OfferHook, Site.Receiver.Places.front(), Site.At).Call =
        &Target;
  if (Subject && !Target.InLibrary &&
      Known.roleOf(Target).Kind != MethodRole::Other)
    for (Place *Object : Site.Receiver.Places)
      if (Object != Self)
        emit(Effect::Delegate, Object, Site.At).Call = &Target;
  return Target.IsVirtual ? callVirtual(Site) : callDirect(Site);
}

llvm::SmallVector<const Class *, 1>
Interpreter::classesAt(Place *Object) const {
  Object = Object->current();
  if (Top->Narrowed.Object && Top->Narrowed.Object->current() == Object)
    return {Top->Narrowed.To};
  llvm::SmallVector<const Class *, 1> Found;
  for (const Type *Made : Object->Constructed)
    if (const Class *C = classOf(Made))
      Found.push_back(C);
  if (const Class *ByValue = classOf(Object->Declared);
      Found.empty() && ByValue)
    Found.push_back(ByValue);
  return Found;
}

const Method *Interpreter::findMethod(
    const Class &In, llvm::function_ref<bool(const Method &)> Matches) const {
  const Method *Found = nullptr;
  Known.anyInHierarchy(In, [&](const Class &Part) {
    const auto It = llvm::find_if(Part.Methods, Matches);
    Found = It == Part.Methods.end() ? nullptr : &*It;
    return Found != nullptr;
  });
  return Found;
}

/// In a template, only the object tells which method a name means.
Value Interpreter::callUnresolved(CallSite Site) {
  const StringRef Name = Site.Target->Name;
  const Type *Of = Site.Receiver.Static;
  if (!Of && !Site.Receiver.Places.empty())
    Of = Site.Receiver.Places.front()->Declared;
  if (!Site.Receiver.Places.empty() && !Libraries.wrapper(Of))
    for (const Class *Actual : classesAt(Site.Receiver.Places.front()))
      Of = Actual->Self;
  for (; Of; Of = Libraries.content(Of)) {
    const Class *Own = classOf(Of);
    if (const Method *M =
            !Own ? nullptr : findMethod(*Own, [&](const Method &M) {
              return M.Signature->Name == Name &&
                     M.RequiredArguments <= Site.Arguments.size() &&
                     Site.Arguments.size() <= M.Parameters.size();
            })) {
      Site.Target = M->Signature;
      return call(std::move(Site));
    }
    const RuleList Rules = Libraries.rulesFor(*Of, Name);
    if (!Rules.empty() ||
        (!Of->Class && !Of->Name.empty() && !Libraries.content(Of)))
      return callLibrary(Site, Rules);
  }
  return callUnseen(Site);
}

Value Interpreter::callVirtual(const CallSite &Site) {
  const Callee &Declared = *Site.Target;
  const auto Overrides = [&](const Method &M) {
    return M.Signature->Target.Id == Declared.Target.Id ||
           llvm::is_contained(M.Overrides, Declared.Target.Id);
  };
  llvm::SmallVector<const Callee *> Targets;
  const auto Others = Known.Facts.overriders(Declared.Target);
  bool Certain = !Site.Receiver.Places.empty();
  for (Place *Object : Site.Receiver.Places) {
    const auto Classes = classesAt(Object);
    Certain &= !Classes.empty();
    for (const Class *Actual : Classes) {
      const Method *Final = findMethod(*Actual, Overrides);
      const Callee *Chosen = Final ? Final->Signature : &Declared;
      addOnce(Targets, Chosen);
      const Class *Owner = classOf(Chosen->Receiver);
      if (Owner && Chosen->Target.Id != Declared.Target.Id)
        emit(Effect::Read, Places.child(Object, overridesOf(*Owner), nullptr),
             Site.At);
      // A derived class may do more in a hook that the subject leaves to it.
      const Function *Body = Known.Facts.function(Chosen->Target, Home);
      if (Object == Self && Top->Narrowed.Object != Self && Body &&
          (!Known.Facts.overriders(Chosen->Target).empty() ||
           Body->Body.Children.back().Children.empty()))
        emit(Effect::Escape, Self, Site.At).Call = Chosen;
    }
  }
  if (!Certain) {
    if (Others.size() > MostOverriders || !Known.rulesFor(Declared).empty())
      return Declared.InLibrary ? callUncatalogued(Site) : callUnseen(Site);
    for (const Callee *Other : Others)
      if (!Other->IsPure)
        addOnce(Targets, Other);
    if (!Declared.IsPure || Targets.empty())
      addOnce(Targets, &Declared);
  }

  Value Result;
  for (const Callee *Target : Targets) {
    CallSite Resolved = Site;
    Resolved.Target = Target;
    if (Targets.size() == 1)
      return callDirect(Resolved);
    nest(Region::Branch, Site.At, [&] {
      Result.add(callDirect(Resolved));
    }).Choice = Site.Origin;
  }
  Result.Truth = condition(Condition::Foreign);
  return Result;
}

Value Interpreter::callDirect(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  if (Target.InLibrary)
    return callUncatalogued(Site);
  const Function *Body = Known.Facts.function(Target.Target, Home);
  if (!Body)
    return callUnseen(Site);

  Value Result;
  if (isWorthFollowing(*Body, Site))
    Result = enter(*Body, Site, {}, Top->Narrowed);
  // A borrowed service keeps what it is given, where no other call shows it.
  for (const CallRule *Rule : Known.rulesFor(Target))
    if (Rule->EvenIfVisible && Target.IsMethod &&
        !llvm::is_contained(Site.Receiver.Places, Self) &&
        (!hasAny(Rule->Does, Effect::Start) || keepsCallbackOutside(Site)))
      if (Value Handle = applyEffects(*Rule, Site); !Handle.Places.empty())
        Result = std::move(Handle);
  return Result;
}

bool Interpreter::keepsCallbackOutside(const CallSite &Site) {
  return llvm::none_of(Site.Receiver.Places,
                       [&](Place *P) {
                         return P->current()->origin() != Place::Global &&
                                Places.isOwned(P->current());
                       }) &&
         llvm::any_of(Site.Arguments, [&](const Value &Argument) {
           return !Argument.Callables.empty();
         });
}

Value Interpreter::callUnseen(const CallSite &Site, bool TrustNames) {
  const Callee &Target = *Site.Target;
  const bool OnSubject = llvm::is_contained(Site.Receiver.Places, Self);
  const RuleList &Conventions = Known.rulesFor(Target);
  TrustNames &= !OnSubject;
  const bool ByName = TrustNames && !Conventions.empty();
  Value Result;
  if (beginsWithWord(Target.Name, Libraries.words().Hooks)) {
    emit(Effect::Hook, nullptr, Site.At).Call = &Target;
    return Result;
  }
  emitEach(Effect::Use, Site.Receiver.Places, Site.At);
  if (ByName) {
    Result = applyEffects(*Conventions.front(), Site);
    if (hasAny(Conventions.front()->Does, Effect::Start))
      return Result;
  }
  // The other methods of an interface that its names make plain end nothing.
  const bool Plain = TrustNames && Target.IsMethod && Known.isPlain(Target);
  emit(Effect::Unseen, nullptr, Site.At).Call = &Target;
  const auto Escape = [&](const Value &V, Effect Also) {
    for (Place *P : V.Places)
      emit(Effect::Escape | Also, P, Site.At).Call = &Target;
  };
  // An accessor changes nothing, and returns the same object each time.
  const bool IsAccessor = Site.Arguments.empty() && Target.Result &&
                          Target.Result->isIndirect() &&
                          !Site.Receiver.Places.empty();
  if (!Target.IsConst && !Plain && !ByName &&
      (!IsAccessor || OnSubject || Known.mayEnd(Target)))
    Escape(Site.Receiver, Effect::None);
  if (Target.Name == ConstructorName)
    for (const Value &Argument : Site.Arguments)
      store(member(Site.Receiver, HandedIn, nullptr), Argument, false);
  for (size_t Index = 0; Index < Site.Arguments.size(); ++Index) {
    const Value &Argument = Site.Arguments[Index];
    const bool Writable = !Target.Target || Target.mayWriteThrough(Index);
    const bool IsHandle = llvm::any_of(
        Argument.Places, [](const Place *P) { return P->IsHandle; });
    if (ByName && IsHandle)
      continue;
    if (Writable || IsHandle || Argument.Shares || Argument.Moved)
      Escape(Argument, Argument.Moved ? Effect::GiveAway : Effect::None);
    else
      emitEach(Effect::Use, Argument.Places, Site.At);
    if (!Argument.Callables.empty())
      mayRun(Region::Handed, Argument, {nullptr, {}, {}, nullptr, Site.At});
  }
  if (!Target.Result || Target.Result->Shape == Type::Flag)
    return {};
  Result =
      IsAccessor
          ? member(Site.Receiver, Steps.save(Target.Name + "()"), Target.Result)
          : Value(fresh(Site.Origin, Target.Result, Place::External));
  Result.Truth = condition(Condition::Foreign);
  return Result;
}

} // namespace lifecycle
