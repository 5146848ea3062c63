#include "interpret/CallPolicy.h"
#include "interpret/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// The number of nodes that one pass evaluates before distant calls are
/// replaced by their mod/ref summaries.
constexpr size_t ClassBudget = 30'000;
constexpr size_t ProgramBudget = 100'000;

/// Returns the greatest distance from the root at which calls are still
/// followed. Near calls matter most, and are as likely to come late in a pass
/// as early.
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

static bool anyAccessPath(const Value &V,
                          llvm::function_ref<bool(const AccessPath &)> Accept) {
  return llvm::any_of(
      V.Places, [&](AccessPath *P) { return Accept(*P->representative()); });
}

/// Whether \p P is a struct with nothing in it but a handle.
static bool wrapsHandle(const AccessPath &P) {
  return P.Children.size() == 1 && P.Children.front().second->IsHandle;
}

static bool givesSingleton(const Catalog &Libraries, const CallSite &Site) {
  const Type *Result = Site.Target->Result;
  return !Site.Target->IsMethod && Site.Arguments.empty() && Result &&
         Result->isIndirect() && Result->argument(0) &&
         (Result->argument(0)->Class ||
          Libraries.resourceType(Result->argument(0)));
}

CallPolicy::CallPolicy(Machine &Whole)
    : Index(Whole.Index), Analyzed(Whole.Analyzed), Places(Whole.Places),
      Self(Whole.Places.self()), Stack(Whole.Stack), Out(Whole.Out) {}

/// Whether \p F throws, like a project's own assertion helper, and its caller
/// may have something left to end.
bool CallPolicy::mayAbortShutdown(const Function &F) const {
  const Function *Caller = Stack.top().Running;
  if (!Caller || !Caller->Signature)
    return false;
  const bool IsInShutdown = llvm::is_contained(Stack.top().This.Places, Self) &&
                            !Index.mayStart(*Caller);
  const bool IsHelper = (F.Owner == Caller->Owner || F.Owner == 0) &&
                        F.At.File == Caller->At.File &&
                        (Analyzed.Kind == Owner::Locals || F.Self.Internal);
  const bool OnlyThrows = F.Signature && F.Signature->IsNoReturn;
  return (IsInShutdown || IsHelper || OnlyThrows ||
          Index.roleOf(*Caller->Signature).ends()) &&
         Index.throws(F);
}

bool CallPolicy::isWorthFollowing(const Function &F,
                                  const CallSite &Site) const {
  const auto Concerns = [](const Value &V) {
    return !V.Callables.empty() || anyAccessPath(V, [](const AccessPath &P) {
      return P.inRoot() || P.root().IsRootsLocal ||
             (!P.isMemberOrGlobal() &&
              (P.holdsHandleOrLink() || wrapsHandle(P)));
    });
  };
  if (Analyzed.Kind == Owner::Installer)
    return InHandler || Index.mayHandleSignals(F.Self);
  if (Analyzed.OnlyOpens)
    return Stack.top().IsEntryPoint || anyOperand(Site, [](const Value &V) {
             return anyAccessPath(
                 V, [](const AccessPath &P) { return P.IsHandle; });
           });
  if (Analyzed.isProgram() || anyOperand(Site, Concerns) ||
      mayAbortShutdown(F) || givesSingleton(Index.Libraries, Site) ||
      (Analyzed.Kind == Owner::Module && Analyzed.hasFunction(F)))
    return true;
  return Index.mayStart(F) &&
         (Site.makesObject() || Site.Target->WritableParameters != 0 ||
          anyAccessPath(Site.Receiver,
                        [](const AccessPath &P) { return P.Created; }));
}

bool CallPolicy::isPlainDataCall(const Function &F,
                                 const CallSite &Site) const {
  const auto IsLive = [&](const Value &V) {
    return !V.Callables.empty() || anyAccessPath(V, [&](const AccessPath &P) {
      return &P == Self || P.IsHandle || !P.Callables.empty() ||
             Index.isLive(P.Declared);
    });
  };
  // In a program, any global that a call touches may be a signal handler's
  // flag.
  return F.Kind == Function::Ordinary &&
         (!Analyzed.hasHandlers() ||
          (Site.Target->IsMethod && !Index.mayHandleSignals(F.Self))) &&
         !Index.isLive(F) && !Index.isLive(Site.Target->Result) &&
         !anyOperand(Site, IsLive);
}

/// A call on another object is one step further from the root, or two if the
/// root does not own that object.
unsigned CallPolicy::distanceOf(const Function &F, const CallSite &Site) const {
  const auto IsOwn = [&](const Value &V) {
    return anyAccessPath(V, [&](const AccessPath &P) {
      return P.inRoot()
                 ? Places.isOwned(&P) && !(Analyzed.isProgram() && P.isStatic())
                 : !P.isMemberOrGlobal() && P.Created;
    });
  };
  const AccessPathList &Receivers = Site.Receiver.Places;
  if (Analyzed.hasHandlers() ? Index.mayHandleSignals(F.Self)
                             : llvm::is_contained(Receivers, Self))
    return 0;
  // In C every call takes the struct, so only same-file calls count as near.
  if (!Analyzed.Functions.empty() && F.Kind != Function::Lambda &&
      Receivers.empty())
    return Stack.top().Distance + (F.At.File == Stack.top().File ? 0 : 2);
  const bool Stays = F.Kind == Function::Lambda ||
                     (Receivers.empty() ? anyOperand(Site, IsOwn)
                                        : Receivers == Stack.top().This.Places);
  return Stack.top().Distance + (Stays ? 0 : IsOwn(Site.Receiver) ? 1 : 2);
}

void CallPolicy::runAsHandler(llvm::function_ref<void()> Body) {
  const llvm::SaveAndRestore<bool> Outside(InHandler, true);
  runWithNewBudget(Body);
}

void CallPolicy::runWithNewBudget(llvm::function_ref<void()> Body) {
  const size_t Before = std::exchange(Spent, 0);
  Body();
  Spent += Before;
}

size_t CallPolicy::percentSpent() const {
  return 100 * Spent / (Analyzed.isProgram() ? ProgramBudget : ClassBudget);
}

CallPolicy::Treatment CallPolicy::choose(const Function &F,
                                         const CallSite &Site,
                                         unsigned Distance) const {
  const size_t PercentSpent = percentSpent();
  const std::optional<unsigned> Reach = reachAfter(PercentSpent);
  if (!Reach || Distance > *Reach || (Analyzed.OnlyOpens && PercentSpent >= 10))
    return ByModRef;
  if (PercentSpent < 100)
    return Follow;
  if (isPlainDataCall(F, Site))
    return AsPlainData;
  // The rest of the budget goes to calls that can start or end something.
  return Distance <= 1 || Index.modRef().mayAct(F.Self.Id) ? Follow : ByModRef;
}

CallPolicy::Treatment CallPolicy::treatmentOf(const Function &F,
                                              const CallSite &Site,
                                              unsigned Distance) {
  // An entry point or an initialiser has no mod/ref summary to use instead.
  if (!Site.Target || Stack.top().IsEntryPoint)
    return Follow;
  if (Stack.isFull()) {
    Out.meetBound(Bound::CallDepth, Site.At);
    return ByModRef;
  }
  const auto [Entry, IsNew] =
      Chosen.try_emplace({Stack.top().Identity, Site.Origin, &F, Distance});
  if (IsNew || !reachAfter(percentSpent()))
    Entry->second = choose(F, Site, Distance);
  if (Entry->second == ByModRef)
    Out.meetBound(Bound::Budget, Site.At);
  return Entry->second;
}

} // namespace lifecycle
