#include "interpret/Subscriptions.h"
#include "interpret/Machine.h"
#include "program/TokenPairs.h"

namespace lifecycle {

/// A catalog entry for a method of one of the project's own registries.
static const CallRule &ruleFor(bool Adds, bool ById) {
  static const ResourceType Subscription = makeCallbackType("subscription");
  const auto RuleThat = [](Effect Does, Operand::Form Handle) {
    CallRule Made;
    Made.Does = Does;
    Made.Handle.Kind = Handle;
    Made.Resource = &Subscription;
    if (Does == Effect::Start)
      Made.Callback.Kind = Operand::Any;
    if (Handle == Operand::Result)
      Made.Source.Kind = Operand::Receiver;
    return Made;
  };
  static const CallRule Rules[2][2] = {
      {RuleThat(Effect::Stop | Effect::StopAttached, Operand::Receiver),
       RuleThat(Effect::Stop, Operand::Argument)},
      {RuleThat(Effect::Start, Operand::Receiver),
       RuleThat(Effect::Start, Operand::Result)}};
  return Rules[Adds][ById];
}

Subscriptions::Subscriptions(Machine &Whole)
    : Index(Whole.Index), Analyzed(Whole.Analyzed), Places(Whole.Places),
      Self(Whole.Places.self()), Stack(Whole.Stack), Functions(Whole.Functions),
      Library(Whole.Library) {}

bool Subscriptions::keepsCallbackOutside(const CallSite &Site) const {
  return llvm::none_of(Site.Receiver.Places,
                       [&](AccessPath *P) {
                         return P->representative()->origin() !=
                                    AccessPath::Global &&
                                Places.isOwned(P->representative());
                       }) &&
         llvm::any_of(Site.Arguments, [&](const Value &Argument) {
           const Wrapper *Holder = Index.Libraries.wrapper(Argument.Static);
           return !Argument.Callables.empty() ||
                  (Holder && Holder->Holds == Wrapper::Function &&
                   llvm::any_of(Argument.Places,
                                [](AccessPath *P) { return P->inRoot(); }));
         });
}

/// All of the root's entries that have one \p Key are one subscription.
void Subscriptions::observeEntries(StringRef Key, bool Adds, CallSite Site) {
  Site.Receiver = Value(Places.child(Self, {Selector::Implicit, Key}, nullptr));
  Site.Receiver.Places.front()->Created = true;
  Library.applyEffects(ruleFor(Adds, /*ById=*/false), Site);
}

bool Subscriptions::isInOwnFunction() const {
  return Stack.top().Running && Analyzed.hasFunction(*Stack.top().Running);
}

bool Subscriptions::observeIntrusive(const Function &Called, CallSite Site) {
  const Registries::Change Made = Index.registries().changeBy(Called);
  if (!Made.Entry || *Made.Entry >= Site.Arguments.size() || !isInOwnFunction())
    return false;
  Site.Receiver = Site.Arguments[*Made.Entry];
  const AccessPathList &Entries = Site.Receiver.Places;
  if (Entries.size() != 1 || Entries.front() == Self ||
      !Entries.front()->inRoot() || !Places.isOwned(Entries.front()))
    return false;
  Site.Arguments.emplace_back().Callables =
      Functions.callablesUnder(Site.Receiver).Callables;
  Library.applyEffects(ruleFor(Made.Adds, /*ById=*/false), Site);
  return true;
}

void Subscriptions::observeList(const Registries::Change &Made,
                                const CallSite &Site) {
  if (Made.Entry || !isInOwnFunction())
    return;
  const auto MayHoldList = [&](const Value &Argument) {
    return llvm::any_of(Argument.Places, [&](AccessPath *P) {
      return P->representative() != Self && P->representative()->Created;
    });
  };
  if (Made.Adds && (!keepsCallbackOutside(Site) ||
                    llvm::any_of(Site.Arguments, MayHoldList)))
    return;
  if (!Made.IsKeyedByCallback)
    return observeEntries(Made.Registry->Name, Made.Adds, Site);
  for (const Value &Argument : Site.Arguments)
    for (const Callable *Callback : Argument.Callables)
      observeEntries(Callback->Target->Name, Made.Adds, Site);
}

/// The root's overrides of the interface to which \p Registry keeps raw
/// pointers.
Value Subscriptions::methodsOfObserver(const Field &Registry) {
  const Type *Entry = Index.Libraries.content(Registry.Declared);
  const Class *Interface = Entry && Entry->Shape == Type::Pointer
                               ? Places.classOf(Entry->argument(0))
                               : nullptr;
  Value Found;
  if (Interface && Analyzed.isClass() && Interface != Analyzed.OfClass)
    for (const Method &M : Interface->Methods)
      if (M.Kind == Method::Ordinary && M.Signature->IsVirtual)
        Found.add(Functions.callablesOf(Value(Self), M.Signature->Name));
  return Found;
}

Value Subscriptions::observe(const Function &Method, const CallSite &Site) {
  const Registries::Change Made = Index.registries().changeBy(Method);
  const Field *Registry = Made.Registry;
  const bool Adds = Made.Adds;
  if (!Registry || Analyzed.isProgram() ||
      llvm::is_contained(Site.Receiver.Places, Self))
    return {};
  if (!Site.Target->IsMethod) {
    observeList(Made, Site);
    return {};
  }
  // A returned object may be a token that unsubscribes in its own way.
  const Type *Result = Site.Target->Result;
  if (Adds && Result && Result->Shape > Type::Flag)
    return {};
  CallSite OnEntry = Site;
  for (Value &Argument : OnEntry.Arguments)
    if (!llvm::is_contained(Argument.Places, Self))
      Argument.add(Functions.callablesUnder(Argument));
    else if (Adds)
      Argument.add(methodsOfObserver(*Registry));
  if (Adds && !keepsCallbackOutside(OnEntry))
    return {};

  // A global registry has many users, so each entry is identified by its id.
  const auto IsGlobal = [](AccessPath *P) {
    return P->representative()->origin() == AccessPath::Global;
  };
  const auto IsHandle = [](AccessPath *P) {
    return P->representative()->IsHandle;
  };
  const bool ById =
      llvm::any_of(Site.Receiver.Places, IsGlobal) &&
      (Adds ? Result && Result->Shape == Type::Scalar
            : !Site.Arguments.empty() &&
                  llvm::any_of(Site.Arguments.front().Places, IsHandle));
  // A singleton outlives its subscribers. Another global may end with them.
  const Class *Keeper = Places.classOf(Site.Target->Receiver);
  if (!ById && llvm::any_of(Site.Receiver.Places, IsGlobal) && Keeper &&
      Index.isSingleton(*Keeper)) {
    observeEntries(Registry->Name, Adds, OnEntry);
    return {};
  }
  const CallRule &Rule = ruleFor(Adds, ById);
  OnEntry.Receiver = Places.member(
      Places.member(Site.Receiver, Selector::member(Registry->Name),
                    Registry->Declared),
      {Selector::Implicit, Rule.Resource->Name}, nullptr);
  return Library.applyEffects(Rule, OnEntry);
}

} // namespace lifecycle
