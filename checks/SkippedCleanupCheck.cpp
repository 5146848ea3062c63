#include "checks/SkippedCleanupCheck.h"
#include "findings/Wording.h"
#include "fix/Fixes.h"
#include "relations/ConditionSolver.h"
#include "relations/Shutdown.h"

namespace lifecycle {

void findSkippedEnds(const RootModel &Model,
                     llvm::ArrayRef<HandlePaths> Handles,
                     ResultTable &Results) {
  if (!reachesShutdown(Model))
    return;
  for (const HandlePaths &Next : Handles)
    if (Next.Ended)
      Results.add(Obligation::EndedOnEveryPath, Next.Of, *Next.Ended);
}

static std::string describeFunction(StringRef Name) {
  if (Name == ConstructorName)
    return "the constructor";
  if (Name.empty())
    return "a lambda";
  return Name.front() == '~' ? "the destructor" : "'" + Name.str() + "'";
}

namespace {
/// How messages speak of a resource and of the call that ends it.
struct EndWords {
  StringRef State;
  StringRef Action;
  StringRef Noun;
};
} // namespace

static EndWords wordsFor(const Resource &R) {
  const bool IsOpened =
      R.is(ResourceKind::Client) || R.is(ResourceKind::Server);
  if (IsOpened)
    return {"open", "closing", R.canBeJoined() ? "wait" : "close"};
  if (!R.canBeJoined())
    return {"running", "stopping", "stop"};
  return {"running", R.is(ResourceKind::Thread) ? "joining" : "waiting for",
          "wait"};
}

/// Whether \p Thread sets the flag that guards its \p Join, and never clears
/// it. The join is then skipped only if the thread has not yet begun to run.
static bool isSkippedOnlyAtStartUp(const Resource &Thread, const Step &Join) {
  const auto Settles = [&](const Condition *Guard, bool Outcome) {
    return Thread.findInBody([&](const Step &S) {
      return S.does(EventKind::Write) && isSettledBy(S, *Guard, Outcome);
    });
  };
  return Thread.canBeJoined() &&
         llvm::any_of(Join.guards(), [&](const Condition *Guard) {
           return Settles(Guard, true) && !Settles(Guard, false);
         });
}

void checkSkippedCleanup(const RootModel &Model, const ResultTable &Results,
                         Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<SkippedEnd>()) {
    const Resource &R = *Owed.Of;
    const bool IsLocal = Model.Analyzed.Kind == Owner::Locals;
    const bool IsOverwritten = Fault.Skip.Kind == PathStep::Starts;
    const Function *Opener = R.start().In->enclosingCall()->Of->Called;
    const std::string Name = IsLocal ? describeLocal(R, *Model.Analyzed.Body)
                             : IsOverwritten && Opener
                                 ? describeLocal(R, *Opener)
                                 : describe(R);
    const StringRef Leaves = Fault.Skip.Kind == PathStep::Throws ? " can throw"
                             : Fault.Skip.Kind == PathStep::Frees
                                 ? " can free the struct"
                                 : " can return";
    const EndWords Words = wordsFor(R);
    Finding &Found =
        Out.report(Fault.Skip.At,
                   IsOverwritten ? Name + " is replaced while it is still " +
                                       Words.State.str()
                                 : (describeFunction(Fault.Skip.Name) + Leaves +
                                    " without " + Words.Action + " " + Name)
                                       .str(),
                   R.start(), Fault.Skip.At);
    addPath(Fault.Path, Found);
    Out.isRemovedAt(Fault.Skip.At);
    if (IsLocal && !R.canBeJoined() && !R.start().In->AnyLoop)
      Out.happensIfRepeated(*Model.Analyzed.Body);
    if (isSkippedOnlyAtStartUp(R, *Fault.End))
      Found.WhyPedantic = "the thread itself sets the flag as soon as it runs";
    if (Fault.NeedsUnlikelyFailure)
      Found.WhyPedantic =
          "the call that is tested does not fail on a valid handle";
    Found.Edits = closeOnExits(Model, R, Fault, Out.TextOf);
    for (const Location Exit : Fault.Exits)
      if (Exit != Fault.Skip.At)
        Found.note(Exit, IsOverwritten ? "this goes on without closing it"
                                       : "it may be leaked here too");
    const bool HasEnd = Fault.End != &R.start() &&
                        !Fault.End->does(EventKind::Store | EventKind::Escape);
    Found.Shape = R.canBeJoined() ? "join-skipped"
                  : IsOverwritten ? "client-overwritten"
                  : IsLocal       ? "local-client-leaked"
                                  : "close-skipped";
    if (HasEnd)
      Found.note(Fault.End->What->At,
                 "this " + Words.Noun.str() + " is skipped");
  }
}

} // namespace lifecycle
