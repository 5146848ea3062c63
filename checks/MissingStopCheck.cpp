#include "checks/MissingStopCheck.h"
#include "analyses/Component.h"
#include "analyses/Hang.h"
#include "fix/Fixes.h"

namespace lifecycle {

/// The named shutdown method that fits \p R best, or else the destructor.
static const Trace &placeToEnd(const SubjectModel &Model, const Resource &R) {
  const auto Rank = [&](const Trace *T) {
    // Work ends in the first phase, and clients in the last.
    const int Phase = static_cast<int>(T->Role.Phase);
    return std::tuple(T->Role.Kind == MethodRole::Shutdown,
                      T->Visibility == Access::Public, Phase != 0,
                      R.Type->isWork() ? -Phase : Phase, -std::ssize(T->Name));
  };
  const Trace *Best = nullptr;
  for (const Trace *Next : Model.namedShutdowns())
    if (!Best || Rank(Next) > Rank(Best))
      Best = Next;
  return Best && Best->Role.Kind == MethodRole::Shutdown ? *Best : Model.last();
}

static Finding &reportNeverEnded(const SubjectModel &Model, const Resource &R,
                                 bool NamedOnly, Reporter &Out) {
  const bool IsWork = R.Type->isWork();
  const std::string Verb = IsWork ? "stop" : "close";
  Finding &Found = Out.report(
      R.start().site(),
      describe(R) + (IsWork ? " is started but " : " is opened but ") +
          (NamedOnly ? "no named shutdown method " + Verb + "s it"
                     : (IsWork ? "never stopped" : "never closed")),
      R.start());
  if (const Step *Use = findUseOfSubject(Model, R); Use && IsWork)
    Found.note(Use->site(), "it uses " + quoted(Use->where()) + " here");
  const Trace &Where = placeToEnd(Model, R);
  if (Where.Kind == Trace::Destructor &&
      (NamedOnly || Where.At == Model.subject()->At))
    Found.note(Model.subject()->At, "add a shutdown method to '" +
                                        Model.subject()->Self->Name.str() +
                                        "', and " + Verb + " it there");
  else
    Found.note(Where.At, Verb + " it here, in " + describe(Where));
  if (!NamedOnly || Where.Kind != Trace::Destructor)
    Found.Edits = addEnd(Model, R, Where, Out.TextOf);
  return Found;
}

static void checkComponents(const SubjectModel &Model, const PlaceSet &Reported,
                            Reporter &Out) {
  for (const RunningComponent &Left : findRunningComponents(Model, Reported))
    Out.report(Left.Start->site(),
               quoted(Left.Start->where()) +
                   " is started but still runs after " + describe(*Left.Stop),
               *Left.Start)
        .note(Left.Work.StartedAt,
              "it starts its " + Left.Work.Noun.str() + " here")
        .note(Left.Stop->At, "call its '" + Left.Work.Remedies.front().str() +
                                 "' here, in " + describe(*Left.Stop));
}

void checkMissingStop(const SubjectModel &Model, Reporter &Out) {
  PlaceSet Reported;
  // A class gets one destructor, so the first finding's fix ends them all.
  std::vector<const Resource *> Homeless;
  Finding *FirstHomeless = nullptr;
  for (const Resource &R : Model.resources()) {
    if (R.StartedBy || Reported.contains(R.Handle) || !mustEnd(Model, R))
      continue;
    const EndAnalysis::Extent Extent = EndAnalysis::extentFor(Model, R);
    const EndAnalysis End(Model, R, Extent);
    // A handle that is let go of is a missing wait.
    if (End.detach() ||
        (!R.Handle->inSubject() && R.hasOwnThread() && R.Type->canBeAwaited()))
      continue;
    if (!End.unseen() &&
        (End.isAwaitedInVain() || (!End.stop() && !End.isAwaited()))) {
      if (Model.subject()->Immortal || causesHang(Model, R.Handle))
        continue;
      const bool NamedOnly = Extent == EndAnalysis::NamedMethodsOnly;
      Finding &Found = reportNeverEnded(Model, R, NamedOnly, Out);
      if (!NamedOnly && placeToEnd(Model, R).At == Model.subject()->At) {
        Homeless.push_back(&R);
        FirstHomeless = FirstHomeless ? FirstHomeless : &Found;
      }
      Reported.insert(R.Handle);
    } else if (const Trace *Stop = End.leftRunningBy();
               Stop && !causesHang(Model, R.Handle)) {
      Out.report(R.start().site(),
                 describe(R) + " is started but still " +
                     (R.is(ResourceKind::Server) ? "listens" : "runs") +
                     " after " + describe(*Stop),
                 R.start())
          .note(Stop->At, "stop it here, in " + describe(*Stop))
          .Edits = addEnd(Model, R, *Stop, Out.TextOf);
      Reported.insert(R.Handle);
    }
  }
  if (FirstHomeless)
    FirstHomeless->Edits = addDestructor(Model, Homeless, Out.TextOf);
  checkComponents(Model, Reported, Out);
}

} // namespace lifecycle
