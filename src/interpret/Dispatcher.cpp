#include "interpret/Dispatcher.h"
#include "interpret/Machine.h"
#include "program/LocalClients.h"
#include "support/Paths.h"

namespace lifecycle {

/// A virtual call with more possible targets than this has their joint
/// mod/ref summary.
constexpr size_t MostOverriders = 8;

Dispatcher::Dispatcher(Machine &Whole)
    : Index(Whole.Index), Libraries(Whole.Index.Libraries),
      Analyzed(Whole.Analyzed), Places(Whole.Places), Self(Whole.Places.self()),
      Stack(Whole.Stack), Out(Whole.Out), Tests(Whole.Tests),
      Policy(Whole.Policy), Opaque(Whole.Opaque), Bodies(Whole.Bodies),
      Functions(Whole.Functions), Library(Whole.Library),
      Registrations(Whole.Registrations), Route(Whole.Route) {}

Value Dispatcher::call(const CallSite &Site) {
  Value Result = dispatch(Site);
  if (Site.Target->IsNoReturn)
    Route.mark({Control::Halt}, Site.At);
  if (!Result.Exact && Result.Constants.empty() &&
      (Result.Places.empty() || Result.Truth) &&
      Paths::isTested(Site.Target->Result))
    Result.Exact = Route.opaque(Site);
  return Result;
}

Value Dispatcher::dispatch(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  if (!Target.Target && !Target.InLibrary)
    return callUnresolved(Site);
  Opaque.noteUnsafe(&Target, Site.At);
  const RuleList &Rules = Index.rulesFor(Target);
  if (!Rules.empty() && Rules.front()->Words.empty())
    return Library.callLibrary(Site, Rules);
  if (Target.IsEmitter) {
    Event &Emitted = Out.emit(EventKind::EmitSignal, nullptr, Site.At);
    Emitted.Call = &Target;
    Emitted.Why = Reason::UnknownCallee;
    Functions.trigger(
        Places.member(Site.Receiver, {Selector::Signal, Target.Name}, nullptr),
        Site);
    return {};
  }
  if (Analyzed.isProgram() && !Site.Receiver.Places.empty() &&
      Index.roleOf(Target).Kind == MethodRole::Bootstrap &&
      Index.declaresMethod(Target.Receiver, Libraries.words().Hooks))
    Out.emit(EventKind::OfferHook, Site.Receiver.Places.front(), Site.At).Call =
        &Target;
  // A global's code is not followed, so its methods' bodies give their roles.
  const auto RoleOn = [&](const AccessPath &Object) {
    return Object.origin() == AccessPath::Global ? Index.roleInPart(Target)
                                                 : Index.roleOf(Target);
  };
  if (!Analyzed.isSequence() && !Target.InLibrary)
    for (AccessPath *Object : Site.Receiver.Places)
      if (Object != Self && RoleOn(*Object).Kind != MethodRole::Other)
        Out.emit(EventKind::Delegate, Object, Site.At).Call = &Target;
  return Target.IsVirtual ? callVirtual(Site) : callDirect(Site);
}

llvm::SmallVector<const Class *, 1>
Dispatcher::classesAt(AccessPath *Object) const {
  Object = Object->representative();
  if (Stack.top().Narrowed.Object &&
      Stack.top().Narrowed.Object->representative() == Object)
    return {Stack.top().Narrowed.To};
  return Places.classesAt(Object);
}

/// Resolves a method call in a template by name, from the receiver's type.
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
      return call(Site);
    }
    const RuleList Rules = Libraries.rulesFor(*Of, Name);
    if (!Rules.empty() ||
        (!Of->Class && !Of->Name.empty() && !Libraries.content(Of)))
      return Library.callLibrary(Site, Rules);
  }
  return Opaque.callUnseen(Site);
}

const Callee *Dispatcher::finalOverrider(const Class &Of,
                                         const Callee &Declared) const {
  const Method *Final = Index.findMethod(Of, [&](const Method &M) {
    return M.Signature->Target.Id == Declared.Target.Id ||
           llvm::is_contained(M.Overrides, Declared.Target.Id);
  });
  return Final ? Final->Signature : &Declared;
}

bool Dispatcher::isOverriddenByHeir(const Callee &Hook) const {
  const auto IsRoot = [&](const Class &Part) {
    return Part.Self->Name == Analyzed.Name;
  };
  return llvm::any_of(Index.Facts.overriders(Hook.Target),
                      [&](const Callee *Other) {
                        const Class *Owner = Places.classOf(Other->Receiver);
                        return Owner && Index.anyInHierarchy(*Owner, IsRoot);
                      });
}

/// Returns false if the class of some receiver is not known.
bool Dispatcher::addKnownTargets(const CallSite &Site, Targets &To) {
  const Callee &Declared = *Site.Target;
  bool Certain = !Site.Receiver.Places.empty();
  for (AccessPath *Object : Site.Receiver.Places) {
    const auto Classes = classesAt(Object);
    Certain &= !Classes.empty();
    for (const Class *Actual : Classes) {
      const Callee *Chosen = finalOverrider(*Actual, Declared);
      addOnce(To, Chosen);
      const Class *Owner = Places.classOf(Chosen->Receiver);
      if (Owner && Chosen->Target.Id != Declared.Target.Id)
        Out.emit(EventKind::Read,
                 Places.child(Object,
                              {Selector::DerivedPart, Owner->Self->Name},
                              nullptr),
                 Site.At);
      // A derived class may do more in a virtual method that it can override.
      const Function *Body =
          Index.Facts.function(Chosen->Target, Analyzed.home());
      const bool MayHaveUnseenHeirs =
          Owner == Analyzed.OfClass || !isSourceFile(Analyzed.At.File);
      if (Object == Self && Stack.top().Narrowed.Object != Self && Body &&
          !Chosen->IsConst &&
          (isOverriddenByHeir(*Chosen) ||
           (MayHaveUnseenHeirs && Body->Body.Children.back().Children.empty())))
        Out.emitEscape(Reason::UnknownCallee, Self, Site.At).Call = Chosen;
    }
  }
  return Certain;
}

/// Returns the overrider in the receiver's declared class. Code that calls
/// through a base may have been passed a pointer to a derived class.
const Callee &Dispatcher::asDeclared(const CallSite &Site) const {
  const Type *Of = Site.Receiver.Places.size() == 1
                       ? Site.Receiver.Places.front()->Declared
                       : nullptr;
  while (Of && !Of->Class)
    Of = Libraries.content(Of);
  const Class *Declared = Places.classOf(Of);
  return Declared ? *finalOverrider(*Declared, *Site.Target) : *Site.Target;
}

/// Returns the order in which a loop visits \p Element's objects. It is known
/// if one run of one function fills the list with moved or linked objects, not
/// both.
Direction Dispatcher::orderOf(const Value &Element) const {
  if (!Analyzed.isSequence() || Element.Places.empty())
    return Direction::Unknown;
  const bool IsMixed = Element.Places.size() > 1 &&
                       llvm::any_of(Element.Places, [](const AccessPath *P) {
                         return P->Via == AnyElement;
                       });
  return IsMixed ? Direction::Unknown : Element.Iterates;
}

Value Dispatcher::callVirtual(const CallSite &Site) {
  Targets Possible;
  const bool Certain = addKnownTargets(Site, Possible);
  if (!Certain) {
    const Callee &Declared = asDeclared(Site);
    const auto Others = Index.Facts.overriders(Declared.Target);
    const bool HasRules = !Index.rulesFor(*Site.Target).empty();
    if (Declared.InLibrary && (HasRules || Others.size() > MostOverriders))
      return Opaque.callUncatalogued(Site);
    // The name stands for the implementations that are not visible. Those that
    // are may do more, such as close what the caller's own thread is using.
    const bool OnlyEnds = Index.roleOf(Declared).ends() && !Others.empty() &&
                          Others.size() <= MostOverriders;
    if (HasRules && !OnlyEnds)
      return Opaque.callUnseen(Site);
    if (HasRules)
      Opaque.callUnseen(Site);
    if (Others.size() > MostOverriders)
      return Opaque.applyModRef(Site, Reason::UnknownCallee);
    for (const Callee *Other : Others)
      if (!Other->IsPure)
        addOnce(Possible, Other);
    if (!Declared.IsPure || Possible.empty())
      addOnce(Possible, &Declared);
  }

  const Direction Order = Certain ? orderOf(Site.Receiver) : Direction::Unknown;
  if (Order == Direction::Backward)
    std::reverse(Possible.begin(), Possible.end());
  Value Result;
  for (const Callee *Target : Possible) {
    CallSite Resolved = Site;
    Resolved.Target = Target;
    if (Possible.size() == 1)
      return callDirect(Resolved);
    llvm::erase_if(Resolved.Receiver.Places, [&](AccessPath *Object) {
      const auto Classes = classesAt(Object);
      return !Classes.empty() &&
             llvm::none_of(Classes, [&](const Class *Actual) {
               return finalOverrider(*Actual, *Site.Target) == Target;
             });
    });
    if (Order != Direction::Unknown) {
      Result.add(callDirect(Resolved));
      continue;
    }
    Region &Taken = Out.nest(Region::Branch, Site.At,
                             [&] { Result.add(callDirect(Resolved)); });
    Taken.Choice = Site.Origin;
    Taken.IsGuess = !Certain;
  }
  Result.Truth = Tests.condition(Condition::Untracked);
  return Result;
}

Value Dispatcher::callDirect(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  if (Target.InLibrary)
    return Opaque.callUncatalogued(Site);
  const Function *Body = Index.Facts.function(Target.Target, Analyzed.home());
  if (!Body)
    return Opaque.callUnseen(Site);
  // The paths inside such a wrapper are judged once, with its own locals.
  if (Analyzed.OnlyOpens && Body != Analyzed.Body)
    if (const CallRule *Opens = findReturnedClient(Index, *Body))
      return Library.applyEffects(*Opens, Site);

  if (Registrations.observeIntrusive(*Body, Site))
    return {};

  Value Result;
  if (Policy.isWorthFollowing(*Body, Site)) {
    Result = Bodies.enter(*Body, Site, {}, Stack.top().Narrowed);
  } else {
    Event &Skipped = Out.emit(EventKind::Skip, nullptr, Site.At);
    Skipped.Call = &Target;
    Skipped.Why = Reason::Limit;
    Skipped.HasModRef = true;
    if (Index.alwaysExits(*Body))
      Route.mark({Control::Halt}, Site.At);
    // An emitter or a loop that another object hands out is not the root's own.
    if (Site.isOfAccessor())
      Result = Opaque.resultOf(Site);
  }
  const RuleList &Conventions = Index.rulesFor(Target);
  if (llvm::none_of(Conventions, [](const CallRule *Rule) {
        return Rule->EvenIfVisible && hasAny(Rule->Does, Effect::Start);
      }))
    if (Value Id = Registrations.observe(*Body, Site); !Id.Places.empty())
      Result = std::move(Id);
  // A borrowed service keeps what it is given, where no other call shows it.
  for (const CallRule *Rule : Conventions)
    if (Rule->EvenIfVisible && Target.IsMethod &&
        !llvm::is_contained(Site.Receiver.Places, Self) &&
        (!hasAny(Rule->Does, Effect::Start) ||
         Registrations.keepsCallbackOutside(Site)))
      if (Value Handle = Library.applyEffects(*Rule, Site);
          !Handle.Places.empty())
        Result = std::move(Handle);
  return Result;
}

} // namespace lifecycle
