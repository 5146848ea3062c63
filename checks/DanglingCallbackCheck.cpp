#include "checks/DanglingCallbackCheck.h"
#include "findings/Wording.h"
#include "fix/Fixes.h"
#include "relations/Captures.h"
#include "relations/Coroutines.h"

namespace lifecycle {

/// Whether the callback finds \p Object in its container before \p Use, and so
/// holds only a key to it.
static bool isLookedUpAgain(const RootModel &Model, const AccessPath &Object,
                            const Step &Use) {
  for (const AccessPath *P = &Object; P; P = P->Parent)
    if (P->Via == AnyElement &&
        Model.steps().find(P->Parent, EventKind::Read, [&](const Step &LookUp) {
          return mayReach(LookUp, Use);
        }))
      return true;
  return false;
}

/// Once a timer has expired, its handler is queued and cannot be cancelled. So
/// another callback on the same loop must not destroy the timer's object.
static void judgeTimer(const RootModel &Model, const Resource &Timer,
                       ResultTable &Results) {
  if (!Timer.is(ResourceKind::Timer) || !Timer.Type->cancelsOnlyPending() ||
      Timer.Type->Runs != RunsOn::Loop || !Timer.source() ||
      !Timer.Handle->inRoot() || Timer.start().isGuessed())
    return;
  const auto OnSameLoop = [&](const Step &S) {
    const Step *From = S.Owner->Registration;
    return From && From->source() == Timer.source() && !S.In->isDeferred() &&
           !S.isGuessed() && Model.runnerOf(*S.Owner) != &Timer;
  };
  for (const AccessPath *Object = Timer.Handle->Parent; Object->Parent;
       Object = Object->Parent) {
    const Step *Death =
        Object->Shared
            ? nullptr
            : Model.steps().find(Object, EventKind::Destroy, OnSameLoop);
    if (!Death)
      continue;
    const auto UsesObject = [&](const Step &S) {
      return accessesRoot(Model, S) && S.where()->isWithin(Object) &&
             S.Owner->Root->Keeps.empty();
    };
    const Step *Use = Timer.findInBody(UsesObject);
    Use = Use ? Use : findAfterSuspension(Timer, UsesObject);
    if (Use && !isLookedUpAgain(Model, *Object, *Use))
      return Results.add(Obligation::Anchored, Timer,
                         DanglingCallback{Use, Death});
  }
}

/// Checks for a callback that uses the root and stays attached to an object
/// that the root does not own.
static void judgeAttachment(const RootModel &Model, const Step &Attach,
                            ResultTable &Results) {
  const AccessPath *Emitter = Attach.where();
  const EntryPoint *Callback = Model.steps().callbackOf(Attach);
  const auto IsLent = [&](const Step &S) { return S.Owner == Attach.Owner; };
  const auto IsOnEmitter = [&](const Step &S) {
    return S.where() != Model.self();
  };
  if (!Callback || !Emitter || Emitter == Model.self() || Emitter->Created ||
      !Emitter->Borrowed || Attach.Owner->Kind != EntryPoint::Constructor ||
      Attach.In->Site ||
      Model.steps().findAround(
          Emitter, EventKind::Destroy | EventKind::GiveAway | Effect::Adopt,
          IsOnEmitter) ||
      Model.steps().findAnywhere(Effect::Adopt, [&](const Step &S) {
        return IsLent(S) && S.source() == Emitter;
      }))
    return;
  const auto Use = llvm::find_if(
      Callback->Steps, [&](const Step &S) { return accessesRoot(Model, S); });
  if (Use == Callback->Steps.end())
    return;
  const Step *Undone = Model.steps().findAnywhere(
      EventKind::Escape | EventKind::Unseen,
      [](const Step &S) { return S.Owner->isShutdown(); });
  Results.add(Obligation::Anchored, &Attach,
              Undone ? Verdict(doubtAt(*Undone)) : DanglingCallback{&*Use});
}

void findDanglingCallbacks(const RootModel &Model,
                           const std::deque<Task> &Tasks,
                           ResultTable &Results) {
  if (!reachesShutdown(Model))
    return;
  for (const Task &Next : Tasks) {
    judgeTimer(Model, Next.Work, Results);
    for (const DanglingLoan &Found : findDanglingCaptures(Model, Next.Work))
      Results.add(Obligation::Anchored, Next.Work, Found);
  }
  if (Model.Analyzed.isClass() && !Model.rootClass()->Immortal)
    Model.steps().findAnywhere(Effect::Attach, [&](const Step &S) {
      if (S.What->Rule && S.What->Rule->Unowned)
        judgeAttachment(Model, S, Results);
      return false;
    });
}

static void reportLoans(const ResultTable &Results, Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<DanglingLoan>()) {
    const std::string Variable = "'" + Fault.Lent.Variable.str() + "'";
    const Function &Lender = *Fault.Lent.Lender->Called;
    const std::string User = Fault.Use ? describe(*Owed.Of) : "a lambda";
    Finding &Found =
        Out.report(Fault.Handover,
                   User + " refers to the local variable " + Variable +
                       ", and can run after that is destroyed",
                   *Owed.Origin, Fault.Lent.At);
    Found.Shape = "captured-local";
    if (Fault.Use)
      Found.note(Fault.Use->What->At,
                 "it reads " + Variable +
                     " here; pass it a copy that outlives the function");
    else
      Found.note(Fault.Lent.At, "it captures " + Variable + " by reference");
    if (Fault.Rethrow)
      Found.note(Fault.Rethrow->At, "this rethrows one task's exception while "
                                    "the others are still running");
    else
      Found.note(Lender.At, "this function returns without waiting for it");
    if (!Fault.Use)
      Found.note(Owed.Origin->site(), describe(*Owed.Of) + " runs it");
    Found.PathLength = Found.Notes.size();
  }
}

void checkDanglingCallback(const RootModel &Model, const ResultTable &Results,
                           Reporter &Out) {
  reportLoans(Results, Out);
  for (const auto &[Owed, Fault] : Results.faults<DanglingCallback>()) {
    const Step &Registration = *Owed.Origin;
    const std::string Call = "'" + Registration.What->Call->Name.str() + "'";
    const std::string Object = Fault.Death ? quoted(Fault.Death->where())
                                           : describeObject(Model.Analyzed);
    Finding &Found =
        Out.report(Registration.What->At,
                   "the callback of " + Call + " points to " + Object +
                       ", and can run after that is destroyed",
                   Registration);
    Found.Shape = Fault.Death ? "expired-timer" : "connection-without-context";
    if (!Fault.Death)
      Found.Edits = addContext(Model, Registration, Out.TextOf);
    Found.note(
        Registration.What->At,
        Fault.Death
            ? "once the timer has expired, no cancel takes the callback back"
            : "nothing ties this connection to the object's life");
    if (Fault.Death)
      Found.note(Fault.Death->What->At,
                 "another callback of the loop destroys " + Object + " here");
    Found.note(Fault.Use->What->At, "the callback then uses " +
                                        quoted(Fault.Use->where()) + " here");
    Found.PathLength = Found.Notes.size();
  }
}

} // namespace lifecycle
