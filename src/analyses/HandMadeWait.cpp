#include "analyses/HandMadeWait.h"
#include "analyses/ConditionSolver.h"
#include "analyses/Duty.h"

namespace lifecycle {

/// A future that no promise is seen to keep may be of a task that the work
/// runs.
static bool isForUnknownTask(const SubjectModel &Model, const Step &Wait) {
  return Wait.does(Effect::Wait) && Wait.What->Resource &&
         Wait.What->Resource->Kind == ResourceKind::Task && Wait.where() &&
         Model.Index.Libraries.resourceType(Wait.where()->Declared) &&
         Wait.where()->PointsTo.empty() &&
         !Model.steps().find(Wait.where(), Effect::Wake, anyStep);
}

/// With no handle to join, a shutdown method sleeps for the work's sake, even
/// if the answer comes by a way that is not followed.
static bool sleepsForAnswer(const SubjectModel &Model, const Resource &R,
                            StepFilter InShutdown) {
  const Traces &Steps = Model.steps();
  const auto Sleeps = [&](const Step &S) {
    if (!S.Owner->isShutdownMethod() || S.In->isDeferred() || !InShutdown(S))
      return false;
    if (S.does(Effect::Block))
      return S.where() && Model.resourcesAt(S.where()).empty();
    const Callee &Skipped = *S.What->Call;
    return Model.Index.roleOf(Skipped).Kind == MethodRole::Wait &&
           Model.Index.footprints().mayAct(Skipped.Target.Id);
  };
  const bool IsLetGo =
      !R.Handle->inSubject() || Steps.find(R.Handle, Effect::Detach, anyStep);
  return IsLetGo && Steps.findAnywhere(Effect::Block | Deed::Skip, Sleeps);
}

bool isAwaitedByHand(const SubjectModel &Model, const Resource &R,
                     StepFilter InShutdown) {
  PlaceSet Signs;
  R.findInBody([&](const Step &S) {
    if (S.does(Deed::Write | Effect::Wake | Deed::Escape) && S.where())
      Signs.insert(S.where());
    return false;
  });
  const auto IsSign = [&](const Place *P) {
    return P && llvm::any_of(Signs, [&](const Place *Sign) {
             return P->isWithin(Sign);
           });
  };
  const auto SleepsOnSign = [&](const Step *S) {
    const bool IsInTime =
        (S->Owner->isShutdown() && InShutdown(*S)) || R.start().canLeadTo(*S);
    return S->does(Effect::Block | Effect::Wait) && IsInTime &&
           !Model.isInRun(*S) &&
           (IsSign(S->where()) || isForUnknownTask(Model, *S)) &&
           Model.resourcesAt(S->where()).empty();
  };
  // To run until one is told to end is not to wait for the work.
  const auto PollsSign = [&](const Step *Head) {
    return InShutdown(*Head) && isOnWayOut(Model, R, *Head) &&
           llvm::any_of(testedBy(Head->What->Until), IsSign);
  };
  return llvm::any_of(Model.strayCalls(), SleepsOnSign) ||
         sleepsForAnswer(Model, R, InShutdown) ||
         llvm::any_of(Model.shutdownLoops(), PollsSign);
}

} // namespace lifecycle
