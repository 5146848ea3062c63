#include "interpret/Dispatcher.h"
#include "interpret/Machine.h"

namespace lifecycle {

/// A virtual call with more possible targets than this counts as unseen.
constexpr size_t MostOverriders = 8;

Dispatcher::Dispatcher(Machine &Whole)
    : Index(Whole.Index), Libraries(Whole.Index.Libraries),
      Judged(Whole.Judged), Places(Whole.Places), Self(Whole.Places.self()),
      Stack(Whole.Stack), Out(Whole.Out), Tests(Whole.Tests),
      Policy(Whole.Policy), Opaque(Whole.Opaque), Bodies(Whole.Bodies),
      Functions(Whole.Functions), Library(Whole.Library) {}

Value Dispatcher::call(CallSite Site) {
  const Callee &Target = *Site.Target;
  if (!Target.Target && !Target.InLibrary)
    return callUnresolved(std::move(Site));
  const RuleList &Rules = Index.rulesFor(Target);
  if (!Rules.empty() && Rules.front()->Words.empty())
    return Library.callLibrary(Site, Rules);
  if (Target.IsEmitter) {
    Out.emit(Deed::EmitSignal, nullptr, Site.At).Call = &Target;
    Functions.trigger(
        Places.member(Site.Receiver, {Selector::Signal, Target.Name}, nullptr),
        Site);
    return {};
  }
  if (Judged.isProgram() && !Site.Receiver.Places.empty() &&
      Index.roleOf(Target).Kind == MethodRole::Bootstrap &&
      Index.declaresMethod(Target.Receiver, Libraries.words().Hooks))
    Out.emit(Deed::OfferHook, Site.Receiver.Places.front(), Site.At).Call =
        &Target;
  if (!Judged.isProgram() && !Target.InLibrary &&
      Index.roleOf(Target).Kind != MethodRole::Other)
    for (Place *Object : Site.Receiver.Places)
      if (Object != Self)
        Out.emit(Deed::Delegate, Object, Site.At).Call = &Target;
  return Target.IsVirtual ? callVirtual(Site) : callDirect(Site);
}

llvm::SmallVector<const Class *, 1> Dispatcher::classesAt(Place *Object) const {
  Object = Object->representative();
  if (Stack.top().Narrowed.Object &&
      Stack.top().Narrowed.Object->representative() == Object)
    return {Stack.top().Narrowed.To};
  return Places.classesAt(Object);
}

/// In a template, only the object tells which method a name means.
Value Dispatcher::callUnresolved(CallSite Site) {
  const StringRef Name = Site.Target->Name;
  const Type *Of = Site.Receiver.Static;
  if (!Of && !Site.Receiver.Places.empty())
    Of = Site.Receiver.Places.front()->Declared;
  if (!Site.Receiver.Places.empty() && !Libraries.wrapper(Of))
    for (const Class *Actual : classesAt(Site.Receiver.Places.front()))
      Of = Actual->Self;
  for (; Of; Of = Libraries.content(Of)) {
    const Class *Own = Places.classOf(Of);
    if (const Method *M =
            !Own ? nullptr : Index.findMethod(*Own, [&](const Method &M) {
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
      return Library.callLibrary(Site, Rules);
  }
  return Opaque.callUnseen(Site);
}

Value Dispatcher::callVirtual(const CallSite &Site) {
  const Callee &Declared = *Site.Target;
  const auto Overrides = [&](const Method &M) {
    return M.Signature->Target.Id == Declared.Target.Id ||
           llvm::is_contained(M.Overrides, Declared.Target.Id);
  };
  llvm::SmallVector<const Callee *> Targets;
  const auto Others = Index.Facts.overriders(Declared.Target);
  bool Certain = !Site.Receiver.Places.empty();
  for (Place *Object : Site.Receiver.Places) {
    const auto Classes = classesAt(Object);
    Certain &= !Classes.empty();
    for (const Class *Actual : Classes) {
      const Method *Final = Index.findMethod(*Actual, Overrides);
      const Callee *Chosen = Final ? Final->Signature : &Declared;
      addOnce(Targets, Chosen);
      const Class *Owner = Places.classOf(Chosen->Receiver);
      if (Owner && Chosen->Target.Id != Declared.Target.Id)
        Out.emit(Deed::Read,
                 Places.child(Object,
                              {Selector::DerivedPart, Owner->Self->Name},
                              nullptr),
                 Site.At);
      // A derived class may do more in a hook that the subject leaves to it.
      const Function *Body =
          Index.Facts.function(Chosen->Target, Judged.home());
      if (Object == Self && Stack.top().Narrowed.Object != Self && Body &&
          (!Index.Facts.overriders(Chosen->Target).empty() ||
           Body->Body.Children.back().Children.empty()))
        Out.emit(Deed::Escape, Self, Site.At).Call = Chosen;
    }
  }
  if (!Certain) {
    if (Others.size() > MostOverriders || !Index.rulesFor(Declared).empty())
      return Declared.InLibrary ? Opaque.callUncatalogued(Site)
                                : Opaque.callUnseen(Site);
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
    Out.nest(Region::Branch, Site.At, [&] { Result.add(callDirect(Resolved)); })
        .Choice = Site.Origin;
  }
  Result.Truth = Tests.condition(Condition::Untracked);
  return Result;
}

Value Dispatcher::callDirect(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  if (Target.InLibrary)
    return Opaque.callUncatalogued(Site);
  const Function *Body = Index.Facts.function(Target.Target, Judged.home());
  if (!Body)
    return Opaque.callUnseen(Site);

  Value Result;
  if (Policy.isWorthFollowing(*Body, Site))
    Result = Bodies.enter(*Body, Site, {}, Stack.top().Narrowed);
  // A borrowed service keeps what it is given, where no other call shows it.
  for (const CallRule *Rule : Index.rulesFor(Target))
    if (Rule->EvenIfVisible && Target.IsMethod &&
        !llvm::is_contained(Site.Receiver.Places, Self) &&
        (!hasAny(Rule->Does, Effect::Start) || keepsCallbackOutside(Site)))
      if (Value Handle = Library.applyEffects(*Rule, Site);
          !Handle.Places.empty())
        Result = std::move(Handle);
  return Result;
}

bool Dispatcher::keepsCallbackOutside(const CallSite &Site) {
  return llvm::none_of(Site.Receiver.Places,
                       [&](Place *P) {
                         return P->representative()->origin() !=
                                    Place::Global &&
                                Places.isOwned(P->representative());
                       }) &&
         llvm::any_of(Site.Arguments, [&](const Value &Argument) {
           return !Argument.Callables.empty();
         });
}

} // namespace lifecycle
