#include "driver/Verdicts.h"
#include "checks/DanglingCallbackCheck.h"
#include "checks/InvalidTransitionCheck.h"
#include "checks/MissingShutdownHookCheck.h"
#include "checks/MissingStopCheck.h"
#include "checks/MissingWaitCheck.h"
#include "checks/ShutdownHangCheck.h"
#include "checks/ShutdownOrderCheck.h"
#include "checks/SkippedCleanupCheck.h"
#include "checks/StaticTeardownCheck.h"
#include "checks/UnsafeSignalHandlerCheck.h"
#include "driver/AssumedVerdicts.h"
#include "relations/Service.h"
#include "relations/TaskBehaviour.h"

namespace lifecycle {

/// Makes every verdict undecided for a handle that unparsed code names.
static void doubtUnparsed(const RootModel &Model, ResultTable &Results) {
  Results.revise([&](const Entry &Next) {
    const std::optional<Doubt> Unsure =
        Next.Of && !std::holds_alternative<Doubt>(Next.Outcome)
            ? doubtFromUnparsedCode(Model, *Next.Of->Handle)
            : std::nullopt;
    return Unsure ? Verdict(*Unsure) : Next.Outcome;
  });
}

/// The access paths whose missing or early end a hang already accounts for.
static AccessPathSet causesOfHangs(const ResultTable &Results) {
  AccessPathSet Causes;
  for (const auto &[Owed, Found] : Results.faults<Hang>()) {
    if (Found.Kind == Hang::KeptBusy)
      Causes.insert(Found.Cause->where());
    else if (Found.Kind == Hang::NeverWoken)
      Causes.insert(Found.Stuck->where());
  }
  return Causes;
}

static void mergeMissingStops(ResultTable &Results) {
  AccessPathSet Faulty = causesOfHangs(Results);
  AccessPathSet Reported;
  // If SIGTERM is not handled, resources stay open for that reason, and only
  // the missing handler is reported.
  const bool LacksHook = !Results.faults<MissingHook>().empty();
  Results.revise([&](const Entry &Next) -> Verdict {
    if (Next.Owes != Obligation::Ended)
      return Next.Outcome;
    const AccessPath *Where = Next.Origin->where();
    const auto IsInPart = [&](const AccessPath *P) {
      return P->isWithin(Where);
    };
    if (!Next.Of)
      return llvm::any_of(Reported, IsInPart) ? Excuse::OtherFault
                                              : Next.Outcome;
    if (!isFault(Next.Outcome))
      return Next.Outcome;
    if (!Faulty.insert(Where) || (LacksHook && !Next.Of->hasOwnThread()))
      return Excuse::OtherFault;
    Reported.insert(Where);
    return Next.Outcome;
  });
}

/// Whether \p Found would remain if the handle's other fault were fixed.
static bool isFaultOfItsOwn(const Verdict &Found) {
  const InvalidCall *Call = faultIn<InvalidCall>(Found);
  return Call && Call->Kind != InvalidCall::Again &&
         Call->Kind != InvalidCall::Detached;
}

/// Drops path faults that follow from another fault, such as a missing stop.
static void mergePathFaults(ResultTable &Results) {
  AccessPathSet Faulty;
  // No later close can reach a client whose handle has been overwritten.
  for (const auto &[Owed, Call] : Results.faults<InvalidCall>())
    if (Call.Kind == InvalidCall::Overwrites && Owed.Of &&
        !Owed.Of->Type->isWork())
      Faulty.insert(Owed.Of->Handle);
  Results.revise([&](const Entry &Next) -> Verdict {
    const bool IsOfPaths = Next.Owes == Obligation::EndedOnEveryPath ||
                           Next.Owes == Obligation::Valid;
    if (!Next.Of || !isFault(Next.Outcome) ||
        (!IsOfPaths && Next.Owes != Obligation::Ended &&
         Next.Owes != Obligation::Joined))
      return Next.Outcome;
    const bool IsFirst = Faulty.insert(Next.Of->Handle);
    return IsOfPaths && !IsFirst && !isFaultOfItsOwn(Next.Outcome)
               ? Excuse::OtherFault
               : Next.Outcome;
  });
}

/// The queries are independent, so one cause can break several obligations.
/// This keeps the fault that is nearest to the code that needs changing.
static void mergeByCause(ResultTable &Results) {
  const auto IsConsequence = [](const Entry &Next) {
    const auto *Unjoined = faultIn<NeverAwaited>(Next.Outcome);
    return Next.Owes == Obligation::Outlived ||
           Next.Owes == Obligation::Anchored || (Unjoined && Unjoined->End);
  };
  llvm::DenseMap<const Resource *, Obligation> Breached;
  for (const Entry &Next : Results.entries())
    if (Next.Of && isFault(Next.Outcome) && !IsConsequence(Next))
      Breached[Next.Of] = Next.Owes;
  AccessPathSet EndedEarly = causesOfHangs(Results);
  Results.revise([&](const Entry &Next) -> Verdict {
    if (const auto *Early = faultIn<EarlyEnd>(Next.Outcome);
        Early && !EndedEarly.insert(Early->End->where()))
      return Excuse::OtherFault;
    if (Next.Of && IsConsequence(Next) && isFault(Next.Outcome) &&
        Breached.try_emplace(Next.Of, Next.Owes).first->second != Next.Owes)
      return Excuse::OtherFault;
    return Next.Outcome;
  });
}

Verdicts::Verdicts(RootModel &Model, Contracts &Terms) {
  addRunsInFlight(Model);
  Model.markWrapped(
      [&](const Resource &R) { return findUsersEntry(Model, R) != nullptr; });
  if (Model.Analyzed.isProgram())
    findRun(Model);
  std::vector<HandlePaths> Handles;
  if (Model.Analyzed.Kind != Owner::Installer) {
    Tasks = findTasks(Model);
    Handles = followHandles(Model);
  }

  findMissingHook(Model, Results);
  findHangs(Model, Tasks, Results);
  findDanglingCallbacks(Model, Tasks, Results);
  findDeadGlobals(Model, Tasks, Results);
  findMissingWaits(Model, Tasks, Terms, Results);
  findEarlyEnds(Model, Tasks, Results);
  findMissingStops(Model, Terms, Results);
  findSkippedEnds(Model, Handles, Results);
  findInvalidCalls(Model, Handles, Results);
  findUnsafeHandlers(Model, Results);

  mergeMissingStops(Results);
  mergePathFaults(Results);
  mergeByCause(Results);
  doubtUnparsed(Model, Results);
  markAssumptions(Model, Results);
}

} // namespace lifecycle
