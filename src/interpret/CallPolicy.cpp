#include "interpret/CallPolicy.h"
#include "interpret/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// Nodes evaluated in one pass, before far calls give way to their footprints.
constexpr size_t ClassBudget = 30'000;
constexpr size_t ProgramBudget = 100'000;

/// How far from the subject calls are followed, as the budget is spent: the
/// nearest matter most, and come last as often as first.
static std::optional<unsigned> reachAfter(size_t PercentSpent) {
  static constexpr std::pair<size_t, unsigned> Stages[] = {
      {100, 16}, {200, 6}, {300, 2}, {10'000, 0}};
  for (const auto &[Until, Reach] : Stages)
    if (PercentSpent < Until)
      return Reach;
  return std::nullopt;
}

static bool anyOperand(const CallSite &Site,
                       llvm::function_ref<bool(const Value &)> Accept) {
  return Accept(Site.Receiver) || llvm::any_of(Site.Arguments, Accept);
}

static bool anyPlace(const Value &V,
                     llvm::function_ref<bool(const Place &)> Accept) {
  return llvm::any_of(V.Places,
                      [&](Place *P) { return Accept(*P->representative()); });
}

static bool givesSingleton(const CallSite &Site) {
  const Type *Result = Site.Target->Result;
  return !Site.Target->IsMethod && Site.Arguments.empty() && Result &&
         Result->isIndirect() && Result->argument(0) &&
         Result->argument(0)->Class;
}

CallPolicy::CallPolicy(Machine &Whole)
    : Index(Whole.Index), Judged(Whole.Judged), Places(Whole.Places),
      Self(Whole.Places.self()), Stack(Whole.Stack), Out(Whole.Out) {}

/// Whether a method of the subject that may end something calls \p F, which
/// throws, as a failed assertion of the project's own does.
bool CallPolicy::mayAbortShutdown(const Function &F) const {
  const Function *Caller = Stack.top().Running;
  if (!Caller || !Caller->Signature)
    return false;
  const bool IsInShutdown = llvm::is_contained(Stack.top().This.Places, Self) &&
                            Index.footprints().mayAct(Caller->Self.Id) &&
                            !Index.mayStart(*Caller);
  const bool IsInAssertion = F.Self.Internal && !Caller->Signature->IsMethod &&
                             Caller->At.File == F.At.File;
  return (IsInShutdown || IsInAssertion ||
          Index.roleOf(*Caller->Signature).ends()) &&
         Index.throws(F);
}

bool CallPolicy::isWorthFollowing(const Function &F,
                                  const CallSite &Site) const {
  const auto Concerns = [](const Value &V) {
    return !V.Callables.empty() || anyPlace(V, [](const Place &P) {
      return P.inSubject() || P.root().IsSubjectsLocal ||
             (!P.isMemberOrGlobal() && P.holdsHandleOrLink());
    });
  };
  if (Judged.Kind == Owner::Installer)
    return InHandler || Index.mayHandleSignals(F.Self);
  if (Judged.OnlyOpens)
    return Stack.top().IsEntryPoint || anyOperand(Site, [](const Value &V) {
             return anyPlace(V, [](const Place &P) { return P.IsHandle; });
           });
  if (Judged.isProgram() || anyOperand(Site, Concerns) || mayAbortShutdown(F) ||
      givesSingleton(Site) ||
      (Judged.Kind == Owner::Module && Judged.hasFunction(F)))
    return true;
  return Index.mayStart(F) &&
         (Site.makesObject() || Site.Target->WritableParameters != 0 ||
          anyPlace(Site.Receiver, [](const Place &P) { return P.Created; }));
}

bool CallPolicy::isPlainDataCall(const Function &F,
                                 const CallSite &Site) const {
  const auto IsLive = [&](const Value &V) {
    return !V.Callables.empty() || anyPlace(V, [&](const Place &P) {
      return &P == Self || P.IsHandle || !P.Callables.empty() ||
             Index.isLive(P.Declared);
    });
  };
  // For main, whatever touches a global may be the flag of a signal handler.
  return F.Kind == Function::Ordinary &&
         (!Judged.hasHandlers() ||
          (Site.Target->IsMethod && !Index.mayHandleSignals(F.Self))) &&
         !Index.isLive(F) && !Index.isLive(Site.Target->Result) &&
         !anyOperand(Site, IsLive);
}

/// A call on another object is one step further from the subject, or two if the
/// subject does not own that object.
unsigned CallPolicy::distanceOf(const Function &F, const CallSite &Site) const {
  const auto IsOwn = [&](const Value &V) {
    return anyPlace(V, [&](const Place &P) {
      return P.inSubject()
                 ? Places.isOwned(&P) && !(Judged.isProgram() && P.isStatic())
                 : !P.isMemberOrGlobal() && P.Created;
    });
  };
  const PlaceList &Receivers = Site.Receiver.Places;
  if (Judged.hasHandlers() ? Index.mayHandleSignals(F.Self)
                           : llvm::is_contained(Receivers, Self))
    return 0;
  // In C every call takes the struct, so only its own file's are near.
  if (!Judged.Functions.empty() && F.Kind != Function::Lambda &&
      Receivers.empty())
    return Stack.top().Distance + (F.At.File == Stack.top().File ? 0 : 2);
  const bool Stays = F.Kind == Function::Lambda ||
                     (Receivers.empty() ? anyOperand(Site, IsOwn)
                                        : Receivers == Stack.top().This.Places);
  return Stack.top().Distance + (Stays ? 0 : IsOwn(Site.Receiver) ? 1 : 2);
}

void CallPolicy::runAsHandler(llvm::function_ref<void()> Body) {
  const llvm::SaveAndRestore<bool> Outside(InHandler, true);
  const size_t Before = std::exchange(Spent, 0);
  Body();
  Spent += Before;
}

size_t CallPolicy::percentSpent() const {
  return 100 * Spent / (Judged.isProgram() ? ProgramBudget : ClassBudget);
}

CallPolicy::Treatment CallPolicy::choose(const Function &F,
                                         const CallSite &Site,
                                         unsigned Distance) const {
  const size_t PercentSpent = percentSpent();
  const std::optional<unsigned> Reach = reachAfter(PercentSpent);
  if (!Reach || Distance > *Reach || (Judged.OnlyOpens && PercentSpent >= 10))
    return ByFootprint;
  if (PercentSpent < 100)
    return Follow;
  if (isPlainDataCall(F, Site))
    return AsPlainData;
  // What is left of the budget goes to calls that can start or end something.
  return Distance <= 1 || Index.footprints().mayAct(F.Self.Id) ? Follow
                                                               : ByFootprint;
}

CallPolicy::Treatment CallPolicy::treatmentOf(const Function &F,
                                              const CallSite &Site,
                                              unsigned Distance) {
  // An entry point or an initialiser is no call that could be summed up.
  if (!Site.Target || Stack.top().IsEntryPoint)
    return Follow;
  if (Stack.isFull()) {
    Out.meetBound(Bound::CallDepth, Site.At);
    return ByFootprint;
  }
  const auto [Entry, IsNew] =
      Chosen.try_emplace({Stack.top().Identity, Site.Origin, &F, Distance});
  if (IsNew || !reachAfter(percentSpent()))
    Entry->second = choose(F, Site, Distance);
  if (Entry->second == ByFootprint)
    Out.meetBound(Bound::Budget, Site.At);
  return Entry->second;
}

} // namespace lifecycle
