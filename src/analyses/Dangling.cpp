#include "analyses/Dangling.h"
#include "analyses/Behaviour.h"
#include "analyses/Coroutine.h"
#include "analyses/LentVariables.h"
#include "model/Doubt.h"

namespace lifecycle {

/// A timer that has expired has its handler queued, and no cancel takes it
/// back. So the timer's object must not die in another callback of the same
/// loop.
static void auditTimer(const SubjectModel &Model, const Resource &Timer,
                       Ledger &Book) {
  if (!Timer.is(ResourceKind::Timer) || Timer.Type->Recurs ||
      Timer.Type->Runs != RunsOn::Loop || !Timer.source() ||
      !Timer.Handle->inSubject() || Timer.start().isGuessed())
    return;
  const auto OnSameLoop = [&](const Step &S) {
    const Step *From = S.Owner->Registration;
    return From && From->source() == Timer.source() && !S.In->isDeferred() &&
           !S.isGuessed() && Model.runnerOf(*S.Owner) != &Timer;
  };
  for (const Place *Object = Timer.Handle->Parent; Object->Parent;
       Object = Object->Parent) {
    const Step *Death =
        Object->Shared ? nullptr
                       : Model.steps().find(Object, Deed::Destroy, OnSameLoop);
    if (!Death)
      continue;
    const auto UsesObject = [&](const Step &S) {
      return touchesSubject(Model, S) && S.where()->isWithin(Object) &&
             S.Owner->Root->Keeps.empty();
    };
    const Step *Use = Timer.findInBody(UsesObject);
    Use = Use ? Use : findAfterSuspension(Timer, UsesObject);
    if (Use)
      return Book.add(Obligation::Anchored, Timer,
                      DanglingCallback{Use, Death});
  }
}

/// A callback on the subject, attached for good to an object that it was lent.
static void auditAttachment(const SubjectModel &Model, const Step &Attach,
                            Ledger &Book) {
  const Place *Emitter = Attach.where();
  const Trace *Callback = Model.steps().callbackOf(Attach);
  const auto IsLent = [&](const Step &S) { return S.Owner == Attach.Owner; };
  if (!Callback || !Emitter || Emitter == Model.self() || Emitter->Created ||
      !Emitter->Borrowed || Attach.Owner->Kind != Trace::Constructor ||
      Attach.In->Site ||
      Model.steps().findAround(
          Emitter, Deed::Destroy | Deed::GiveAway | Effect::Adopt, anyStep) ||
      Model.steps().findAnywhere(Effect::Adopt, [&](const Step &S) {
        return IsLent(S) && S.source() == Emitter;
      }))
    return;
  const auto Use = llvm::find_if(
      Callback->Steps, [&](const Step &S) { return touchesSubject(Model, S); });
  if (Use == Callback->Steps.end())
    return;
  const Step *Undone = Model.steps().findAnywhere(
      Deed::Escape | Deed::Unseen,
      [](const Step &S) { return S.Owner->isShutdown(); });
  Book.add(Obligation::Anchored, &Attach,
           Undone ? Verdict(doubtAt(*Undone)) : DanglingCallback{&*Use});
}

void auditCallbacks(const SubjectModel &Model, Ledger &Book) {
  for (const Resource &R : Model.resources()) {
    if (Book.hasFault(R))
      continue;
    auditTimer(Model, R, Book);
    auditLoans(Model, R, Book);
  }
  if (Model.Judged.isClass() && !Model.subject()->Immortal)
    Model.steps().findAnywhere(Effect::Attach, [&](const Step &S) {
      if (S.What->Rule && S.What->Rule->Unowned)
        auditAttachment(Model, S, Book);
      return false;
    });
}

} // namespace lifecycle
