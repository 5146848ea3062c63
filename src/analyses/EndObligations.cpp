#include "analyses/EndObligations.h"
#include "relations/Ending.h"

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
  const Ending Named(Model, R, Ending::NamedMethodsOnly);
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
                           const Ending &End) {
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
  const Ending::Extent Extent = Ending::extentFor(Model, R);
  const Ending End(Model, R, Extent);
  // A handle that is let go of is a missing wait.
  if (End.detach() || (!R.Handle->inSubject() && R.canBeJoined()))
    return Excuse::OtherFault;
  if (const Item *Call = End.findStopThatMissesOverride())
    return OverrideMissed{Call, End.waits().front()};
  if (!End.isAwaitedInVain() && (End.stop() || End.isAwaited()))
    return worseOf(judgePairedStop(Model, R, Proof{End.stop()}),
                   judgeClosed(Model, R, End));
  if (const std::optional<Doubt> Unsure = End.doubt())
    return judgePairedStop(Model, R, *Unsure);
  if (Model.subject() && Model.subject()->Immortal)
    return Excuse::Immortal;
  return NeverEnded{&placeToEnd(Model, R),
                    R.Type->isWork() ? findUseOfSubject(Model, R) : nullptr,
                    Extent == Ending::NamedMethodsOnly};
}

} // namespace lifecycle
