#include "analyses/EndObligations.h"
#include "analyses/EndAnalysis.h"

namespace lifecycle {

/// The named shutdown method that fits \p R best, or else the destructor.
static const Trace &placeToEnd(const SubjectModel &Model, const Resource &R) {
  if (const Trace *Named =
          Model.Judged.Functions.empty() ? nullptr : counterpartOf(Model, R))
    return *Named;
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

/// Recurring work must not outlive the named stop beside its named start.
static Verdict judgePairedStop(const SubjectModel &Model, const Resource &R,
                               const Verdict &Otherwise) {
  const Trace *Paired = nullptr;
  for (const Step *Start : R.Starts)
    if (const Trace *Next = pairedStop(Model, *Start))
      Paired = Next;
  if (!Paired || !R.Handle->inSubject() || !recurs(Model, R))
    return Otherwise;
  const EndAnalysis Named(Model, R, EndAnalysis::NamedMethodsOnly);
  if (Named.stop() || Named.isAwaited())
    return Proof{Named.stop()};
  // What unseen code does in another method is no help to this one.
  const auto InPaired = [&](const Step &S) {
    return !S.Owner->isNamedShutdown() || S.Owner->Name == Paired->Name;
  };
  return unlessInDoubt(Named.doubt(InPaired), LeftRunning{Paired});
}

/// Some libraries keep a handle that is stopped until it is closed.
static Verdict judgeClosed(const SubjectModel &Model, const Resource &R,
                           const EndAnalysis &End) {
  const Traces &Steps = Model.steps();
  const Step *Stop = End.stop();
  if (!R.Type->NeedsClose || !Stop || !Model.subject() ||
      !Model.isOwned(R.Handle) || Stop->where() != R.Handle ||
      Steps.find(R.Handle, Effect::Close, anyStep) ||
      Steps.findAnywhere(Effect::StopAttached, anyStep) ||
      (R.source() && Model.isOwned(R.source())))
    return Proof{Stop};
  return unlessInDoubt(End.doubt(),
                       NeverEnded{&placeToEnd(Model, R), nullptr, false, Stop});
}

Verdict judgeEnded(const SubjectModel &Model, const Resource &R) {
  if (const std::optional<Excuse> Why = excuseFromEnding(Model, R))
    return *Why;
  const EndAnalysis::Extent Extent = EndAnalysis::extentFor(Model, R);
  const EndAnalysis End(Model, R, Extent);
  // A handle that is let go of is a missing wait.
  if (End.detach() || (!R.Handle->inSubject() && R.canBeJoined()))
    return Excuse::OtherFault;
  if (!End.isAwaitedInVain() && (End.stop() || End.isAwaited()))
    return worseOf(judgePairedStop(Model, R, Proof{End.stop()}),
                   judgeClosed(Model, R, End));
  if (const std::optional<Doubt> Unsure = End.doubt())
    return judgePairedStop(Model, R, *Unsure);
  if (Model.subject() && Model.subject()->Immortal)
    return Excuse::Immortal;
  return NeverEnded{&placeToEnd(Model, R),
                    R.Type->isWork() ? findUseOfSubject(Model, R) : nullptr,
                    Extent == EndAnalysis::NamedMethodsOnly};
}

/// Work that offers no wait may have a run in flight after \p Stop. Returns its
/// unguarded use of something that the shutdown then ends at once.
static const Step *findUseUnderEnd(const SubjectModel &Model, const Resource &R,
                                   const Step &Stop) {
  const Traces &Steps = Model.steps();
  const auto ComesAtOnce = [&](const Step &End) {
    const auto LiesBetween = [&](const Step &S) {
      return Stop.canLeadTo(S) && S.canLeadTo(End);
    };
    return Stop.canLeadTo(End) && !End.In->Implicit && !End.In->AtExit &&
           End.where() != Model.self() && End.Held->empty() &&
           !Steps.findAnywhere(Effect::Block | Effect::Wait | Effect::Lock |
                                   Deed::Loop | Deed::Unseen | Deed::Skip,
                               LiesBetween);
  };
  return R.findInBody([&](const Step &S) {
    return touchesSubject(Model, S) && S.Held->empty() && S.guards().empty() &&
           Steps.findAround(S.where(), Deed::Destroy, ComesAtOnce);
  });
}

Verdict judgeAwaited(const SubjectModel &Model, const Resource &R) {
  if (const std::optional<Excuse> Why = excuseFromEnding(Model, R))
    return *Why;
  const EndAnalysis End(Model, R, EndAnalysis::extentFor(Model, R));
  if (End.isAwaited())
    return Proof{End.waits().empty() ? nullptr : End.waits().front()};
  if (const Step *Stop = End.stop();
      Stop && Stop->where() == R.Handle && !R.canBeJoined())
    if (const Step *Use = findUseUnderEnd(Model, R, *Stop))
      return NeverAwaited{NeverAwaited::InFlight, Stop, Use};
  if (!End.needsWait())
    return Excuse::Harmless;
  if (R.StartedBy && R.StartedBy->canBeJoined() &&
      !EndAnalysis(Model, *R.StartedBy).isAwaited())
    return Excuse::OtherFault;
  if (const std::optional<Doubt> Unsure = End.doubt())
    return *Unsure;

  const Step *Use = R.StartedBy ? nullptr : findUseOfSubject(Model, R);
  if (End.detach())
    return NeverAwaited{NeverAwaited::Detached, End.detach(), Use};
  if (!R.Handle->inSubject())
    return NeverAwaited{NeverAwaited::Dropped, &R.start(), Use};
  // Work that is not even told to stop is a missing stop.
  if (!End.stop())
    return Excuse::OtherFault;
  return NeverAwaited{R.StartedBy ? NeverAwaited::InFlight
                                  : NeverAwaited::ToldToStop,
                      End.stop(), Use};
}

} // namespace lifecycle
