#include "relations/Tasks.h"
#include "relations/FailedStart.h"
#include "relations/Handshake.h"
#include "relations/Identity.h"
#include "relations/Locks.h"

namespace lifecycle {

static StepList findJoins(const RootModel &Model, const Resource &Work,
                          const Ending &Ended) {
  const EntryPointTable &Steps = Model.steps();
  if (!Work.canBeJoined())
    return Steps.findAll(Work.Handle, Effect::Stop, [&](const Step &S) {
      return S.Owner->isShutdown() &&
             (Work.hasOwnThread() || !S.isByDestructor());
    });
  StepList Joins = Ended.waits();
  if (!Ended.detach())
    llvm::append_range(
        Joins, Steps.findAll(Work.Handle, Effect::Wait, [](const Step &S) {
          return S.Owner->Joins && !S.Owner->isShutdown();
        }));
  return Joins;
}

/// Whether \p S is in a lambda that has only a raw pointer to \p Object.
static bool hasRawPointer(const Step &S, const AccessPath *Object) {
  for (const Scope *In = S.In; In; In = In->Parent)
    for (AccessPath *Captured : In->Of->PointsAt)
      if (Captured->representative() == Object)
        return true;
  return false;
}

/// A future shares the access path of its promise, but outlives it.
static bool isThroughFuture(const RootModel &Model, const Step &S) {
  const auto IsSameCall = [&](const Step &Wait) {
    return Wait.What->At == S.What->At && Wait.What->Resource &&
           Wait.What->Resource->Kind == ResourceKind::Task;
  };
  return !S.where()->IsHandle &&
         !Model.Index.Libraries.resourceType(S.where()->Declared) &&
         Model.steps().find(S.where(), Effect::Wait, IsSameCall);
}

Task::Task(const RootModel &Model, const Resource &Work)
    : Model(Model), Work(Work), Ended(Model, Work),
      Joins(findJoins(Model, Work, Ended)) {
  const Step *Ready = findEndOfStartUp(Model, Work);
  find([&](const Step &S) {
    if (Ready && S.Owner == Ready->Owner && S.Index <= Ready->Index &&
        !S.In->isDeferred())
      return false;
    // A copy of a function object shares the access path of the original.
    const Wrapper *Holder =
        S.where() ? Model.Index.Libraries.wrapper(S.where()->Declared)
                  : nullptr;
    const bool MayBeCopy = Holder && Holder->Holds == Wrapper::Function &&
                           !S.does(EventKind::Read);
    if (!usesAccessPath(Model, S) || MayBeCopy || isThroughFuture(Model, S))
      return false;
    for (const AccessPath *P = S.where(); P && !Work.Handle->isWithin(P);
         P = P->Parent) {
      // Using a shared object does not use the container that holds a pointer
      // to it.
      if (isSharedElement(Model, P) && !hasRawPointer(S, P) &&
          !(P == S.where() && S.does(EventKind::Read)))
        break;
      Uses.insert({P, &S});
    }
    return false;
  });
}

/// A function that is not a service may end objects as part of its normal work.
/// That is a definite fault only if it has not synchronised with \p Work since
/// starting it.
static bool maySynchronizeBefore(const RootModel &Model, const Resource &Work,
                                 const Step &S) {
  if (isOnWayOut(Model, Work, S))
    return false;
  const bool IsWhole = S.does(Effect::Close) ||
                       (S.does(EventKind::Destroy) && S.where()->Depth == 1);
  const auto LiesBetween = [&](const Step &Wait) {
    // A join of one thread does not wait for another.
    const bool JoinsOther = Wait.does(Effect::Wait) &&
                            Wait.where() != Work.Handle &&
                            !Model.resourcesAt(Wait.where()).empty();
    const bool CannotWait =
        Wait.does(EventKind::Unseen) && Wait.What->HasModRef &&
        !Model.Index.modRef().mayAct(Wait.What->Call->Target.Id);
    return mayReach(Work.start(), Wait) && mayReach(Wait, S) && !JoinsOther &&
           !CannotWait &&
           !(Wait.does(EventKind::Loop) && testedBy(Wait.What->Until).empty());
  };
  return Model.OrderlyRun || !IsWhole || S.In->AnyLoop ||
         !mayReach(Work.start(), S) ||
         Model.steps().findAnywhere(Effect::Block | Effect::Wait |
                                        EventKind::Loop | EventKind::Unseen,
                                    LiesBetween);
}

/// Whether \p S is in a call that starts \p Work on demand. A shutdown does not
/// make that call if the work is already running.
static bool isInLazyStart(const RootModel &Model, const Resource &Work,
                          const Step &S) {
  return Model.steps().find(Work.Handle, Effect::Start, [&](const Step &Start) {
    for (const Scope *In = S.In; In && Start.Owner == S.Owner; In = In->Parent)
      if (In->Of->Called && In->Guard && In->contains(Start))
        return S.Owner->Kind != EntryPoint::Main;
    return false;
  });
}

static bool followsJoin(const Task &Joined, const Step &S) {
  return llvm::any_of(Joined.Joins, [&](const Step *Join) {
    return dominates(*Join, S) && !Join->does(Effect::Timed) &&
           Join->does(Effect::Wait) && !Join->What->IsOneOfMany &&
           S.Owner->Kind != EntryPoint::Main;
  });
}

/// Whether a library's own threads run the callbacks of \p Work, and have not
/// been joined by the time of \p S.
static bool isServedByThreads(const RootModel &Model, const Resource &Work,
                              const Step &S) {
  return llvm::any_of(Model.resources(), [&](const Resource &Threads) {
    return llvm::is_contained(Threads.Type->Serves, Work.Type->Name) &&
           !Model.steps().find(Threads.Handle, Effect::Wait,
                               [&](const Step &Join) {
                                 return mayPrecede(Model, Join, S, Threads);
                               });
  });
}

/// Whether \p Work uses what \p End ends in every round of a loop that nothing
/// before \p End can make it leave.
static bool keepsUsing(const RootModel &Model, const Resource &Work,
                       const Step &End) {
  const auto MayComeFirst = [&](const Step &S) {
    return S.Owner != End.Owner || mayReach(S, End);
  };
  ConditionSolver Before(Model, MayComeFirst);
  return End.where()->Depth == 1 && End.isDestruction() &&
         dominates(Work.start(), End) && Work.findInBody([&](const Step &Use) {
           const Scope *Loop = Use.In->Loop;
           return Loop && Use.where() && Use.where()->isWithin(End.where()) &&
                  !Use.In->isDeferred() && Use.guards().empty() &&
                  !Use.isConditional() &&
                  Before.isEndless(Use.Owner->Steps[Loop->Begin]);
         });
}

Answer Task::mayRunDuring(const Step &S) const {
  if ((maySynchronizeBefore(Model, Work, S) && !keepsUsing(Model, Work, S)) ||
      isRollback(Work, S) || isInLazyStart(Model, Work, S) ||
      followsJoin(*this, S))
    return Answer::no();
  // A function that only the task is seen to call is part of the task.
  const bool IsHandlerOfTask =
      S.Owner->Body && S.Owner->Body->Self.Internal &&
      Model.Index.calls().isCallback(S.Owner->Body->Self.Id);
  const auto IsSameStep = [&](const Step &Own) {
    return Own.What->At == S.What->At && (Own.In->Loop || IsHandlerOfTask);
  };
  if (S.Owner->Kind == EntryPoint::Method &&
      (!S.Owner->CalledFromOutside || IsHandlerOfTask) &&
      Work.findInBody(IsSameStep))
    return Answer::no();
  // Callbacks on the owner's loop run between its calls, not during them.
  const bool LoopTurnsBeforeStop =
      phaseOf(S) != 0 && llvm::none_of(Joins, [&](const Step *Stop) {
        return Stop->Owner == S.Owner;
      });
  if ((Work.Type->Runs == RunsOn::Loop && !LoopTurnsBeforeStop &&
       !isServedByThreads(Model, Work, S)) ||
      (!Work.hasOwnThread() && S.In->Implicit))
    return Answer::no();

  if (const Step *Sleep = findHandshakeBefore(Model, Work, S))
    return Answer::unknown({Reason::Handshake, Sleep->What->At, {}});
  // A function that joins the task itself relies on no other to do so first,
  // unless it hands that one the handle.
  const bool JoinsItself = llvm::any_of(Joins, [&](const Step *Join) {
    return Join->Owner == S.Owner && !Join->In->Implicit;
  });
  const auto ComesFirst = [&](const Step &Call) {
    return &Call != &S && Model.runnerOf(*Call.Owner) != &Work &&
           mayPrecede(Model, Call, S, Work) &&
           !(JoinsItself && Call.where() &&
             !Work.Handle->isWithin(Call.where())) &&
           !(JoinsItself && Call.Owner != S.Owner && phaseOf(Call) == 0 &&
             Call.Owner->isNamedShutdown());
  };
  return Answer::yesUnless(doubtAbout(
      Model, *Work.Handle, Work.canBeJoined() ? Action::Wait : Action::End,
      ComesFirst, Suspects::CallsInTime));
}

const Step *Task::findElementAccess(const AccessPath &Container,
                                    const AccessPath *Without) const {
  // A copy of a container shares its access path, so also require a read that
  // names the member itself.
  const Step *Naming = nullptr;
  return find([&](const Step &S) {
    if (!S.does(EventKind::Read) || !S.where())
      return false;
    if (S.where() == &Container)
      Naming = &S;
    return S.where()->Parent == &Container && S.where()->Via == AnyElement &&
           Naming && Naming->In == S.In &&
           Naming->What->At.File == S.What->At.File && !holds(S, Without) &&
           !holds(*Naming, Without);
  });
}

std::deque<Task> findTasks(const RootModel &Model) {
  std::deque<Task> Tasks;
  for (const Resource &R : Model.resources())
    if (R.Type->isWork())
      Tasks.emplace_back(Model, R);
  return Tasks;
}

} // namespace lifecycle
