#include "relations/Handshake.h"
#include "relations/ConditionSolver.h"
#include "relations/Order.h"
#include "relations/Ownership.h"
#include "relations/TaskBehaviour.h"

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
    const Function *Body =
        Model.Index.Facts.function(Skipped.Target, Model.Judged.home());
    return (Body && Model.Index.blocks(*Body)) ||
           (Model.Index.roleOf(Skipped).Kind == MethodRole::Wait &&
            Model.Index.footprints().mayAct(Skipped.Target.Id));
  };
  const bool IsLetGo =
      !R.Handle->inSubject() || Steps.find(R.Handle, Effect::Detach, anyStep);
  return IsLetGo && Steps.findAnywhere(Effect::Block | Deed::Skip, Sleeps);
}

/// Whether some loop, other than the one that starts \p R, goes on while the
/// container that holds \p R has elements.
static bool isDrained(const SubjectModel &Model, const Resource &R) {
  const Place *Element = R.Handle;
  while (Element && Element->Via != AnyElement)
    Element = Element->Parent;
  const auto IsPolled = [&](const Step &Test) {
    const Scope *Loop = Test.In->Loop;
    return Loop && Loop == Test.In->AnyLoop &&
           Test.Owner->Kind == Trace::Callback &&
           Model.runnerOf(*Test.Owner) != &R && !Loop->Parent->Loop &&
           llvm::none_of(R.Starts, [&](const Step *Start) {
             return Loop->contains(*Start);
           });
  };
  return Element && Model.steps().find(Element->Parent, Deed::Use, IsPolled);
}

/// Whether the last act of \p R is to set a flag that other classes ask for.
static bool reportsEndToOwner(const SubjectModel &Model, const Resource &R) {
  const auto IsGetter = [&](const Step &Read) {
    return Read.Owner->CalledFromOutside && Read.Owner->Body &&
           Read.Owner->Body->Signature->IsConst;
  };
  return llvm::any_of(R.Bodies, [&](const Trace *Body) {
    const Step *Last = nullptr;
    for (const Step &S : Body->Steps)
      if (touchesSubject(Model, S) && !S.isDestruction())
        Last = &S;
    return Last && Last->does(Deed::Write) && !Last->In->AnyLoop &&
           isFlag(Model, Last->where()) &&
           Model.steps().find(Last->where(), Deed::Read, IsGetter);
  });
}

/// A thread's function is a root of its own too, where it closes something.
static bool isEntryOf(const Resource &Work, const Trace &Root) {
  return Root.Body && llvm::any_of(Work.Bodies, [&](const Trace *Body) {
           const Scope *Call = Body->Outermost->FirstChild;
           return Call && Call->Of->Called == Root.Body;
         });
}

/// Whether the counter of a loop limits its tries, and is no index into an
/// array.
static bool onlyCountsTries(const Step &Head) {
  const auto &Steps = Head.Owner->Steps;
  return std::none_of(Steps.begin() + Head.Index, Steps.begin() + Head.In->End,
                      [](const Step &S) {
                        return S.does(Deed::Destroy) ||
                               (S.where() && S.where()->Via == AnyElement);
                      });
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
        (S->Owner->isShutdown() && InShutdown(*S)) || mayReach(R.start(), *S);
    return S->does(Effect::Block | Effect::Wait) && IsInTime &&
           !Model.isInRun(*S) && !isEntryOf(R, *S->Owner) &&
           (IsSign(S->where()) || isForUnknownTask(Model, *S)) &&
           Model.resourcesAt(S->where()).empty();
  };
  // To run until one is told to end is not to wait for the work.
  const auto PollsSign = [&](const Step *Head) {
    return InShutdown(*Head) && isOnWayOut(Model, R, *Head) &&
           !isEntryOf(R, *Head->Owner) &&
           (!dependsOn(Head->What->Until, Condition::Counter) ||
            onlyCountsTries(*Head)) &&
           llvm::any_of(testedBy(Head->What->Until), IsSign);
  };
  return llvm::any_of(Model.strayCalls(), SleepsOnSign) ||
         sleepsForAnswer(Model, R, InShutdown) || isDrained(Model, R) ||
         reportsEndToOwner(Model, R) ||
         llvm::any_of(Model.shutdownLoops(), PollsSign);
}

const Step *findHandshakeBefore(const SubjectModel &Model, const Resource &Work,
                                const Step &End) {
  const auto IsSetByWork = [&](const Place *P) {
    return Model.steps().find(P, Deed::Write, [&](const Step &S) {
      return Model.runnerOf(*S.Owner) == &Work;
    });
  };
  // A loop that a signal ends is the program's run.
  const auto IsInMainLoop = [&](const Step &S) {
    return S.In->Loop &&
           llvm::any_of(testedBy(S.Owner->Steps[S.In->Loop->Begin].What->Until),
                        [&](const Place *P) {
                          return Model.steps().find(
                              P, Deed::Write, [](const Step &Write) {
                                return Write.Owner->isHandler();
                              });
                        });
  };
  return Model.steps().findAnywhere(
      Effect::Block | Deed::Loop, [&](const Step &S) {
        if (S.Owner != End.Owner || S.In->isDeferred() || IsInMainLoop(S) ||
            S.does(Effect::Timed) || Model.isInRun(S) ||
            &S == Model.OrderlyRun || !isOnWayOut(Model, Work, S) ||
            !mayReach(S, End))
          return false;
        if (S.does(Effect::Block))
          return S.What->Resource &&
                 S.What->Resource->Kind == ResourceKind::Condition;
        return !S.In->contains(End) &&
               llvm::any_of(testedBy(S.What->Until), [&](const Place *P) {
                 return isFlag(Model, P) && IsSetByWork(P);
               });
      });
}

StepList findWaitsForExit(const SubjectModel &Model, const Resource &Work) {
  const auto ComesAfterLoop = [&](const Step *S) {
    return Model.runnerOf(*S->Owner) == &Work && !S->In->AnyLoop &&
           Work.findInBody([&](const Step &Head) {
             return Head.does(Deed::Loop) && Head.Owner == S->Owner &&
                    Head.In->End <= S->Index;
           });
  };
  const auto IsReport = [&](const Place *P) {
    const StepList Writes =
        Model.steps().findAll(P, Deed::Write, [&](const Step &S) {
          return !S.Owner->isBootstrap() && !precedesStart(S, Work);
        });
    return !Writes.empty() && llvm::all_of(Writes, ComesAfterLoop) &&
           !doubtAbout(Model, *P, Action::Write, anyStep);
  };
  StepList Waits;
  Model.steps().findAnywhere(Effect::Block | Deed::Loop, [&](const Step &S) {
    if (!S.Owner->isShutdownMethod() ||
        S.Owner->Role.Kind == MethodRole::Wait || S.does(Effect::Timed) ||
        S.In->isDeferred() || (S.isConditional() && !alwaysRuns(S)))
      return false;
    const PlaceSet Awaited = testedBy(S.What->Until);
    const bool MayGiveUp = dependsOn(S.What->Until, Condition::Untracked) ||
                           dependsOn(S.What->Until, Condition::Counter);
    if (!Awaited.empty() && !MayGiveUp && llvm::all_of(Awaited, IsReport))
      Waits.push_back(&S);
    return false;
  });
  return Waits;
}

} // namespace lifecycle
