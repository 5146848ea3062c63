#include "relations/Handshake.h"
#include "graph/Slice.h"
#include "relations/ConditionSolver.h"
#include "relations/Identity.h"
#include "relations/Order.h"
#include "relations/Ownership.h"
#include "relations/TaskBehaviour.h"

namespace lifecycle {

/// A future with no visible promise may belong to a task that the work runs.
static bool isForUnknownTask(const RootModel &Model, const Step &Wait) {
  return Wait.does(Effect::Wait) && Wait.What->Resource &&
         Wait.What->Resource->Kind == ResourceKind::Task && Wait.where() &&
         Model.Index.Libraries.resourceType(Wait.where()->Declared) &&
         Wait.where()->PointsTo.empty() &&
         !Model.steps().find(Wait.where(), Effect::Wake, anyStep);
}

static bool skipsBlockingCall(const RootModel &Model, const Step &Skip) {
  const Function *Body = Model.Index.Facts.function(Skip.What->Call->Target,
                                                    Model.Analyzed.home());
  return Body && Model.Index.blocks(*Body);
}

/// If there is no handle to join, a shutdown method that blocks is assumed to
/// wait for the work, even if the notification is not visible.
static bool sleepsForAnswer(const RootModel &Model, const Resource &R,
                            StepFilter InShutdown) {
  const EntryPointTable &Steps = Model.steps();
  const auto Sleeps = [&](const Step &S) {
    if (!S.Owner->isShutdownMethod() || S.In->isDeferred() || !InShutdown(S) ||
        isEntryOf(R, *S.Owner))
      return false;
    if (S.does(Effect::Block))
      return S.where() && Model.resourcesAt(S.where()).empty();
    const Callee &Skipped = *S.What->Call;
    return skipsBlockingCall(Model, S) ||
           (Model.Index.roleOf(Skipped).Kind == MethodRole::Wait &&
            Model.Index.modRef().mayAct(Skipped.Target.Id));
  };
  const bool IsLetGo =
      !R.Handle->inRoot() || Steps.find(R.Handle, Effect::Detach, anyStep);
  return IsLetGo && Steps.findAnywhere(Effect::Block | EventKind::Skip, Sleeps);
}

/// Whether some loop, other than the one that starts \p R, goes on while the
/// container that holds \p R has elements.
static bool isDrained(const RootModel &Model, const Resource &R) {
  const AccessPath *Element = R.Handle;
  while (Element && Element->Via != AnyElement)
    Element = Element->Parent;
  const auto IsPolled = [&](const Step &Test) {
    const Scope *Loop = Test.In->Loop;
    return Loop && Loop == Test.In->AnyLoop &&
           Test.Owner->Kind == EntryPoint::Callback &&
           Model.runnerOf(*Test.Owner) != &R && !Loop->Parent->Loop &&
           llvm::none_of(R.Starts, [&](const Step *Start) {
             return Loop->contains(*Start);
           });
  };
  return Element &&
         Model.steps().find(Element->Parent, EventKind::Use, IsPolled);
}

/// Whether the last thing that \p R does is set a flag that other classes read.
static bool reportsEndToOwner(const RootModel &Model, const Resource &R) {
  const auto IsGetter = [&](const Step &Read) {
    const Function *Getter = Read.Owner->Body;
    return Getter && Getter->Signature->IsConst &&
           (Read.Owner->CalledFromOutside ||
            Model.Index.Facts.isCalledOutside(Getter->Owner, Getter->Name));
  };
  const auto IsPoll = [&](const Step &Read) {
    return Read.In->Loop && Read.In->Site && mayReach(R.start(), Read);
  };
  return llvm::any_of(R.Bodies, [&](const EntryPoint *Body) {
    const Step *Last = nullptr;
    for (const Step &S : Body->Steps)
      if (accessesRoot(Model, S) && !S.isDestruction())
        Last = &S;
    return Last && Last->does(EventKind::Write) && !Last->In->AnyLoop &&
           isFlag(Model, Last->where()) &&
           Model.steps().find(Last->where(), EventKind::Read,
                              [&](const Step &Read) {
                                return IsGetter(Read) || IsPoll(Read);
                              });
  });
}

/// Whether the function that starts \p R then loops until a flag changes, which
/// the work may set as it ends, in code that is not followed.
static bool isPolledByStarter(const RootModel &Model, const Resource &R) {
  const auto IsSetAtEnd = [&](const AccessPath *Flag) {
    return isFlag(Model, Flag) && Flag->Depth > 1 &&
           Model.steps().find(
               Flag->Parent, EventKind::Escape, [&](const Step &Call) {
                 return Model.runnerOf(*Call.Owner) == &R && !Call.In->AnyLoop;
               });
  };
  return Model.steps().findAnywhere(EventKind::Loop, [&](const Step &Head) {
    return mayReach(R.start(), Head) && !Head.In->isDeferred() &&
           llvm::any_of(testedBy(Head.What->Until), IsSetAtEnd);
  });
}

/// Whether the counter of a loop limits its tries, and is not an index into an
/// array.
static bool onlyCountsTries(const Step &Head) {
  const auto &Steps = Head.Owner->Steps;
  return std::none_of(Steps.begin() + Head.Index, Steps.begin() + Head.In->End,
                      [](const Step &S) {
                        return S.does(EventKind::Destroy) ||
                               (S.where() && S.where()->Via == AnyElement);
                      });
}

/// Whether \p Test compares a counter with \p Limit.
static bool countsUpTo(const Condition &Test, const AccessPath *Limit) {
  const auto IsCounter = [](const Condition *Part) {
    return Part->Kind == Condition::Counter;
  };
  if (Test.Kind == Condition::DependsOn)
    return llvm::any_of(Test.Parts, IsCounter) &&
           testedBy(&Test).contains(Limit);
  return llvm::any_of(Test.Parts, [&](const Condition *Part) {
    return countsUpTo(*Part, Limit);
  });
}

bool isAwaitedByHandshake(const RootModel &Model, const Resource &R,
                          StepFilter InShutdown) {
  AccessPathSet Signs;
  R.findInBody([&](const Step &S) {
    if (S.does(EventKind::Write | Effect::Wake | EventKind::Escape) &&
        S.where())
      Signs.insert(S.where());
    return false;
  });
  const auto IsSign = [&](const AccessPath *P) {
    return P && llvm::any_of(Signs, [&](const AccessPath *Sign) {
             return P->isWithin(Sign);
           });
  };
  const auto SleepsOnSign = [&](const Step *S) {
    const bool IsInTime =
        (S->Owner->isShutdown() && InShutdown(*S)) || mayReach(R.start(), *S);
    // A join is for the work only if the work itself has stored that handle.
    const bool JoinsOtherThread =
        S->What->Resource && S->What->Resource->Kind == ResourceKind::Thread &&
        !Signs.contains(S->where());
    return S->does(Effect::Block | Effect::Wait) && IsInTime &&
           !JoinsOtherThread && !Model.isInRun(*S) &&
           !isEntryOf(R, *S->Owner) &&
           (IsSign(S->where()) || isForUnknownTask(Model, *S)) &&
           Model.resourcesAt(S->where()).empty();
  };
  // A loop that runs until the program is told to end is not waiting for the
  // work.
  const auto PollsSign = [&](const Step *Head) {
    // A loop that empties a container itself does not wait for that.
    const auto Drains = [&](const Step &S) {
      return Head->In->contains(S) && erasesElements(S) &&
             !S.isConditional(Head);
    };
    const auto IsAwaited = [&](const AccessPath *P) {
      return IsSign(P) && !countsUpTo(*Head->What->Until, P) &&
             !Model.steps().find(P, EventKind::Write, Drains);
    };
    return InShutdown(*Head) && isOnWayOut(Model, R, *Head) &&
           !isEntryOf(R, *Head->Owner) &&
           (!dependsOn(Head->What->Until, Condition::Counter) ||
            onlyCountsTries(*Head)) &&
           llvm::any_of(testedBy(Head->What->Until), IsAwaited);
  };
  return llvm::any_of(Model.strayCalls(), SleepsOnSign) ||
         sleepsForAnswer(Model, R, InShutdown) || isDrained(Model, R) ||
         reportsEndToOwner(Model, R) || isPolledByStarter(Model, R) ||
         llvm::any_of(Model.shutdownLoops(), PollsSign);
}

/// Whether \p Wait takes a semaphore that serves as a lock, in that the same
/// thread posts it again.
static bool takesLock(const RootModel &Model, const Step &Wait) {
  const EntryPointTable &Steps = Model.steps();
  return Wait.where() && !Wait.What->Source &&
         Steps.find(Wait.where(), Effect::Wake,
                    [&](const Step &Post) { return dominates(Wait, Post); });
}

const Step *findHandshakeBefore(const RootModel &Model, const Resource &Work,
                                const Step &End) {
  const auto IsByWork = [&](const Step &S) {
    return Model.runnerOf(*S.Owner) == &Work;
  };
  const auto IsSetByWork = [&](const AccessPath *P) {
    return Model.steps().find(P, EventKind::Write, IsByWork);
  };
  // A loop that a signal ends is the program's main loop, not a handshake.
  const auto IsInMainLoop = [&](const Step &S) {
    return S.In->Loop &&
           llvm::any_of(testedBy(S.Owner->Steps[S.In->Loop->Begin].What->Until),
                        [&](const AccessPath *P) {
                          return Model.steps().find(
                              P, EventKind::Write, [](const Step &Write) {
                                return Write.Owner->isHandler();
                              });
                        });
  };
  return Model.steps().findAnywhere(
      Effect::Block | Effect::Wait | EventKind::Loop | EventKind::Skip,
      [&](const Step &S) {
        if (S.Owner != End.Owner || S.In->isDeferred() || IsInMainLoop(S) ||
            S.does(Effect::Timed) || Model.isInRun(S) ||
            &S == Model.OrderlyRun || !isOnWayOut(Model, Work, S) ||
            !mayReach(S, End))
          return false;
        // A member's destructor waits only for that member's own work.
        if (S.does(EventKind::Skip))
          return S.What->Call->IsMethod && !S.In->Implicit &&
                 skipsBlockingCall(Model, S);
        if (S.does(Effect::Wait))
          return !S.isByDestructor() && S.where() && !S.where()->IsHandle &&
                 Model.steps().find(S.where(), Effect::Wake, IsByWork);
        if (S.does(Effect::Block))
          return S.What->Resource &&
                 S.What->Resource->Kind == ResourceKind::Condition &&
                 !takesLock(Model, S);
        return !S.In->contains(End) &&
               llvm::any_of(testedBy(S.What->Until), [&](const AccessPath *P) {
                 return isFlag(Model, P) && IsSetByWork(P);
               });
      });
}

const Step *findEndOfStartUp(const RootModel &Model, const Resource &Work) {
  const EntryPointTable &Steps = Model.steps();
  const auto AwaitsStart = [&](const Step &Wait) {
    return !Wait.does(Effect::Timed) && dominates(Work.start(), Wait) &&
           !Wait.isConditional(&Work.start());
  };
  if (Model.Analyzed.isSequence() || Work.Bodies.size() != 1)
    return nullptr;
  return Work.findInBody([&](const Step &Wake) {
    return Wake.does(Effect::Wake) && Wake.where() && !Wake.In->AnyLoop &&
           Steps.findAll(Wake.where(), Effect::Wake, anyStep).size() == 1 &&
           Steps.find(Wake.where(), Effect::Block | Effect::Wait, AwaitsStart);
  });
}

StepList findWaitsForExit(const RootModel &Model, const Resource &Work) {
  const auto ComesAfterLoop = [&](const Step *S) {
    return Model.runnerOf(*S->Owner) == &Work && !S->In->AnyLoop &&
           Work.findInBody([&](const Step &Head) {
             return Head.does(EventKind::Loop) && Head.Owner == S->Owner &&
                    Head.In->End <= S->Index;
           });
  };
  const auto IsReport = [&](const AccessPath *P) {
    const StepList Writes =
        Model.steps().findAll(P, EventKind::Write, [&](const Step &S) {
          return !S.Owner->isBootstrap() && !precedesStart(S, Work);
        });
    return !Writes.empty() && llvm::all_of(Writes, ComesAfterLoop) &&
           !doubtAbout(Model, *P, Action::Write, anyStep);
  };
  StepList Waits;
  Model.steps().findAnywhere(
      Effect::Block | EventKind::Loop, [&](const Step &S) {
        if (!S.Owner->isShutdownMethod() ||
            S.Owner->Role.Kind == MethodRole::Wait || S.does(Effect::Timed) ||
            S.In->isDeferred() || (S.isConditional() && !alwaysRuns(S)))
          return false;
        const AccessPathSet Awaited = testedBy(S.What->Until);
        const bool MayGiveUp = dependsOn(S.What->Until, Condition::Untracked) ||
                               dependsOn(S.What->Until, Condition::Counter);
        if (!Awaited.empty() && !MayGiveUp && llvm::all_of(Awaited, IsReport))
          Waits.push_back(&S);
        return false;
      });
  return Waits;
}

/// The flag that must be set for \p Branch, an arm of an `if`, to be taken.
static const AccessPath *findFlagThatSelects(const Scope &Branch) {
  for (const Item &Next : Branch.Parent->Of->Items) {
    if (!Next.Flow || !llvm::is_contained(Next.Flow->Sides, Branch.Of))
      continue;
    const Term *Test = Next.Flow->Computed;
    bool IsTakenIfSet = Next.Flow->Sides.front() == Branch.Of;
    for (; Test && Test->Kind == Term::Not; Test = Test->Parts.front())
      IsTakenIfSet = !IsTakenIfSet;
    if (!IsTakenIfSet)
      continue;
    if (Test && Test->Kind == Term::Variable && Test->Cell)
      return Test->Cell->representative();
    // A flag that is reached through an iterator has no exact value.
    if (Test && Test->Kind == Term::Opaque && Test->Reads.size() == 1)
      return Test->Reads.front()->representative();
  }
  return nullptr;
}

bool isOfSameElement(const AccessPath &Member, const Resource &Threads) {
  return isOneOfMany(Member) && Threads.Handle->isWithin(Member.Parent);
}

bool onlyReapsFinished(const RootModel &Model, const Resource &Threads,
                       const Step &Join) {
  const EntryPointTable &Steps = Model.steps();
  const Scope *Pass = Join.In->AnyLoop;
  if (!Pass || Pass->Parent->AnyLoop || Join.where() != Threads.Handle ||
      !isOneOfMany(*Threads.Handle) || Join.isByDestructor())
    return false;
  const auto IsReport = [&](const AccessPath *Flag) {
    const StepList Sets =
        Steps.findAll(Flag, EventKind::Write, [](const Step &S) {
          const bool Constructs =
              S.What->Call && S.What->Call->Name == ConstructorName;
          return !Constructs && S.What->Numbers != decltype(S.What->Numbers){0};
        });
    return isOfSameElement(*Flag, Threads) && isFlag(Model, Flag) &&
           !Sets.empty() && llvm::all_of(Sets, [&](const Step *S) {
             return Model.runnerOf(*S->Owner) == &Threads && !S->In->AnyLoop;
           });
  };
  bool NeedsReport = false;
  for (const Scope *In = Join.In; In != Pass; In = In->Parent)
    if (const AccessPath *Flag = findFlagThatSelects(*In))
      NeedsReport |= IsReport(Flag);
  const auto MayAwait = [&](const Step &S) {
    // Another loop waits for the threads only if it looks at the owner.
    const bool CannotWait =
        S.does(EventKind::Loop) &&
        (S.In == Pass ||
         (!S.In->contains(Join) &&
          llvm::none_of(testedBy(S.What->Until),
                        [](const AccessPath *P) { return P->inRoot(); })));
    return S.Owner == Join.Owner && !CannotWait && !isInert(Model, *S.What) &&
           (mayReach(S, Join) || Pass->contains(S));
  };
  return NeedsReport &&
         !Steps.findAnywhere(Effect::Block | Effect::Sleep | EventKind::Loop |
                                 EventKind::Unseen | EventKind::Skip,
                             MayAwait);
}

} // namespace lifecycle
