#include "interpret/Subscriptions.h"
#include "interpret/Machine.h"

namespace lifecycle {

/// What a catalog would say of a registry's methods.
static const CallRule &ruleFor(bool Adds) {
  static const ResourceType Subscription = [] {
    ResourceType Made;
    Made.Name = "subscription";
    Made.Kind = ResourceKind::Consumer;
    Made.Runs = RunsOn::Unknown;
    Made.Recurs = true;
    return Made;
  }();
  const auto RuleThat = [](Effect Does, Operand::Form Callback) {
    CallRule Made;
    Made.Does = Does;
    Made.Callback.Kind = Callback;
    Made.Resource = &Subscription;
    return Made;
  };
  static const CallRule Add = RuleThat(Effect::Start, Operand::Any);
  static const CallRule Remove = RuleThat(Effect::Stop, Operand::Unset);
  return Adds ? Add : Remove;
}

Subscriptions::Subscriptions(Machine &Whole)
    : Index(Whole.Index), Judged(Whole.Judged), Places(Whole.Places),
      Self(Whole.Places.self()), Functions(Whole.Functions),
      Library(Whole.Library) {}

bool Subscriptions::keepsCallbackOutside(const CallSite &Site) const {
  return llvm::none_of(Site.Receiver.Places,
                       [&](Place *P) {
                         return P->representative()->origin() !=
                                    Place::Global &&
                                Places.isOwned(P->representative());
                       }) &&
         llvm::any_of(Site.Arguments, [&](const Value &Argument) {
           const Wrapper *Holder = Index.Libraries.wrapper(Argument.Static);
           return !Argument.Callables.empty() ||
                  (Holder && Holder->Holds == Wrapper::Function &&
                   llvm::any_of(Argument.Places,
                                [](Place *P) { return P->inSubject(); }));
         });
}

void Subscriptions::observe(const Function &Method, const CallSite &Site) {
  const auto [Registry, Adds] = Index.registries().changeBy(Method);
  if (!Registry || Judged.isProgram() ||
      llvm::is_contained(Site.Receiver.Places, Self))
    return;
  // An object that comes back may be a token that ends it in its own way.
  const Type *Result = Site.Target->Result;
  if (Adds && Result && Result->Shape > Type::Flag)
    return;
  CallSite OnEntry = Site;
  for (Value &Argument : OnEntry.Arguments)
    if (!llvm::is_contained(Argument.Places, Self))
      Argument.add(Functions.callablesUnder(Argument));
  if (Adds && !keepsCallbackOutside(OnEntry))
    return;
  OnEntry.Receiver = Places.member(
      Places.member(Site.Receiver, Selector::member(Registry->Name),
                    Registry->Declared),
      {Selector::Implicit, ruleFor(Adds).Resource->Name}, nullptr);
  Library.applyEffects(ruleFor(Adds), OnEntry);
}

} // namespace lifecycle
