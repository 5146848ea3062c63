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

/// Nothing tells the entries of a C list apart, so all of the root's entries in
/// one list are one subscription.
Value Subscriptions::observeList(const Field &Callback, bool Adds,
                                 CallSite Site) {
  const auto MayHoldList = [&](const Value &Argument) {
    return llvm::any_of(Argument.Places, [&](AccessPath *P) {
      return P->representative() != Self && P->representative()->Created;
    });
  };
  if (!Stack.top().Running || !Analyzed.hasFunction(*Stack.top().Running) ||
      (Adds && (!keepsCallbackOutside(Site) ||
                llvm::any_of(Site.Arguments, MayHoldList))))
    return {};
  Site.Receiver =
      Value(Places.child(Self, {Selector::Implicit, Callback.Name}, nullptr));
  Site.Receiver.Places.front()->Created = true;
  Library.applyEffects(ruleFor(Adds, /*ById=*/false), Site);
  return {};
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
  const auto [Registry, Adds] = Index.registries().changeBy(Method);
  if (!Registry || Analyzed.isProgram() ||
      llvm::is_contained(Site.Receiver.Places, Self))
    return {};
  if (!Site.Target->IsMethod)
    return observeList(*Registry, Adds, Site);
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
  const CallRule &Rule = ruleFor(Adds, ById);
  OnEntry.Receiver = Places.member(
      Places.member(Site.Receiver, Selector::member(Registry->Name),
                    Registry->Declared),
      {Selector::Implicit, Rule.Resource->Name}, nullptr);
  return Library.applyEffects(Rule, OnEntry);
}

} // namespace lifecycle
