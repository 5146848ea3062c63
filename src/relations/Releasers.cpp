#include "relations/Releasers.h"
#include "graph/Slice.h"
#include "program/NodeQueries.h"
#include "relations/FailedStart.h"
#include "relations/Handshake.h"
#include "relations/JoinSite.h"
#include "relations/Service.h"

namespace lifecycle {

static std::optional<Hang> findHeldMutex(const JoinSite &Site) {
  // If the waiter first blocks until the work reports back, the work is done.
  const auto IsWrittenByWork = [&](const AccessPath *P) {
    return Site.Model.steps().find(
        P, EventKind::Write, [&](const Step &S) { return Site.isOwn(S); });
  };
  const auto AwaitsReport = [&](const Step &S) {
    if (!mayReach(S, Site.Wait) || S.In->isDeferred() || Site.Model.isInRun(S))
      return false;
    const auto IsByWork = [&](const Step &Wake) { return Site.isOwn(Wake); };
    if (S.does(Effect::Block) &&
        (!S.does(Effect::Timed) ||
         Site.Model.steps().find(S.where(), Effect::Wake, IsByWork)))
      return true;
    return llvm::any_of(testedBy(S.What->Until), [&](const AccessPath *P) {
      return isFlag(Site.Model, P) && IsWrittenByWork(P);
    });
  };
  // A pool reaps only those of its threads that have said that they are done.
  const bool ReapsFinished =
      llvm::any_of(testedBy(Site.Wait.guards()), [&](const AccessPath *P) {
        return isOfSameElement(*P, Site.Work) && isFlag(Site.Model, P) &&
               IsWrittenByWork(P);
      });
  if (Site.Held.empty() || ReapsFinished ||
      Site.Model.steps().findAnywhere(Effect::Block | EventKind::Loop,
                                      AwaitsReport))
    return std::nullopt;
  const auto IsShutOut = [&](const Step &S) {
    return S.does(Effect::Lock) && !S.does(Effect::Timed) &&
           !S.In->isDeferred() &&
           llvm::any_of(Site.Held, [&](const Event *Held) {
             return Held->Where->representative() == S.where() &&
                    S.where()->isMemberOrGlobal() &&
                    !(S.does(Effect::Shared) &&
                      hasAny(Held->Does, Effect::Shared));
           });
  };
  if (const Step *Lock = Site.Work.findInBody(IsShutOut, /*WithPosted=*/true))
    return Site.hang(Hang::HeldMutex, *Lock);
  return std::nullopt;
}

/// Any library call may be a cancellation point, except an atomic operation.
static bool mayReachCancellationPoint(const JoinSite &Site) {
  const auto MayBePoint = [&](const Node &N) {
    if (N.Kind != Node::Call)
      return N.Kind == Node::Invoke;
    const Wrapper *Of = Site.Model.Index.Libraries.wrapper(N.Target->Receiver);
    return !Of || Of->Holds != Wrapper::Cell;
  };
  return llvm::any_of(Site.Work.Bodies, [&](const EntryPoint *Body) {
    const Scope *Call = Body->Outermost->FirstChild;
    return !Call || !Call->Of->Called ||
           anyNode(Call->Of->Called->Body, MayBePoint);
  });
}

/// The step by which the shutdown cancels the work wherever it is, or null.
static const Step *findCutShort(const JoinSite &Site) {
  const auto InTime = [&](Effect By) {
    return Site.Model.steps().find(
        Site.Work.Handle, By, [&](const Step &S) { return Site.mayHappen(S); });
  };
  if (const Step *Stop = InTime(Effect::Stop);
      Stop && !Site.Work.is(ResourceKind::Pool) &&
      (!Site.Work.Type->JoinsOnce || mayReachCancellationPoint(Site)))
    return Stop;
  const bool HasCheckpoint = Site.Work.findInBody([](const Step &S) {
    return S.does(Effect::Checkpoint | EventKind::Unseen);
  });
  return HasCheckpoint ? InTime(Effect::Interrupt) : nullptr;
}

/// The write that is needed to end the loop at \p Head, if some path to the
/// join skips it.
static const Step *findSkippedRequest(const JoinSite &Site, const Step &Head) {
  StepList Requests;
  for (const AccessPath *Tested : testedBy(Head.What->Until))
    llvm::append_range(
        Requests, Site.Model.steps().findAll(
                      Tested, EventKind::Write,
                      [&](const Step &S) { return mayReach(S, Site.Wait); }));
  // Most requests are unconditional, and the graph of a large root is costly.
  const auto IsPlain = [](const Step *S) {
    return !S->isConditional() && S->guards().empty();
  };
  if (Requests.empty() || llvm::any_of(Requests, IsPlain))
    return nullptr;
  const auto IsOtherWrite = [&](const Step &S) {
    return Site.mayHappen(S) && llvm::none_of(Requests, [&](const Step *Own) {
             return Own->What->At == S.What->At;
           });
  };
  ConditionSolver Without(Site.Model, IsOtherWrite);
  return Without.forWork(Site.Work.Handle).isEndless(Head) &&
                 mustPrecede(Requests, Site.Wait).isNo()
             ? Requests.front()
             : nullptr;
}

/// Whether the owner polls \p Flag, or sleeps once it has
/// started the work. The shutdown may then come only after the work has begun.
static bool mayAwaitBeginning(const JoinSite &Site, const AccessPath &Flag) {
  const EntryPointTable &Steps = Site.Model.steps();
  return Steps.find(&Flag, EventKind::Read | EventKind::Use,
                    [&](const Step &S) {
                      return S.Owner->Kind != EntryPoint::Callback &&
                             (S.In->Loop || S.Owner == Site.Wait.Owner);
                    }) ||
         Steps.findAnywhere(
             Effect::Block | Effect::Wait | EventKind::Loop,
             [&](const Step &S) { return mayReach(Site.Work.start(), S); });
}

/// The write by which the work itself sets the loop flag of \p Head, if that
/// flag is the shutdown's only way to end the loop.
static const Step *findOverwrite(const JoinSite &Site, const Step &Head) {
  const EntryPointTable &Steps = Site.Model.steps();
  for (const AccessPath *Flag : testedBy(Head.What->Until)) {
    const Step *Arming = Steps.find(Flag, EventKind::Write, [&](const Step &S) {
      return isSettledBy(S, *Head.What->Until, false) && !S.In->Loop &&
             dominates(S, Head);
    });
    const auto IsOtherWrite = [&](const Step &S) {
      return S.where() != Flag && Site.mayHappen(S);
    };
    if (Arming && !mayAwaitBeginning(Site, *Flag) &&
        Steps.find(Flag, EventKind::Write,
                   [&](const Step &S) { return mayReach(S, Site.Wait); }) &&
        ConditionSolver(Site.Model, IsOtherWrite)
            .forWork(Site.Work.Handle)
            .isEndless(Head))
      return Arming;
  }
  return nullptr;
}

static Verdict judgeLoop(const JoinSite &Site, const Step &Head) {
  // Once the shutdown has begun, no user calls resume() or the like.
  const bool IsIdle = Head.In->Parent->Loop && sleeps(Head) &&
                      Site.Wait.Owner->isShutdownMethod();
  const auto MayHappen = [&](const Step &S) {
    return IsIdle && S.Owner->Kind == EntryPoint::Method
               ? Site.isPrepared(S) || !S.where() ||
                     isHeldLikeLock(Site.Model.steps(), *S.where())
               : Site.mayHappen(S);
  };
  ConditionSolver Ahead(Site.Model, MayHappen);
  if (Ahead.forWork(Site.Work.Handle).isEndless(Head))
    return mayFollowFatalError(Head)
               ? Verdict(Doubt{Reason::UnknownGuard, Head.What->At, {}})
               : Site.hang(Hang::EndlessLoop, Head);
  if (const Step *Request = findSkippedRequest(Site, Head))
    return Site.hang(Hang::RequestSkipped, Head, Request);
  if (const Step *Arming = findOverwrite(Site, Head))
    return Site.hang(Hang::RequestOverwritten, Head, Arming);
  return Ahead.doubt() && !Head.In->Parent->Loop ? Verdict(*Ahead.doubt())
                                                 : Proof{};
}

/// A loop of the work that the steps which satisfy \p MayAct cannot end.
static const Step *findEndlessLoop(const JoinSite &Site, StepFilter MayAct) {
  ConditionSolver Ahead(Site.Model, MayAct);
  Ahead.forWork(Site.Work.Handle);
  const Step *Head = Site.Work.findInBody([&](const Step &S) {
    return S.does(EventKind::Loop) && !S.In->Of->Caught && Ahead.isEndless(S);
  });
  return Head && !findCutShort(Site) &&
                 !Site.doubtAbout(*Site.Work.Handle, Action::End)
             ? Head
             : nullptr;
}

/// If main skips its run loop, no signal arrives to end the work.
static std::optional<Hang> findHangAfterFailedStart(const JoinSite &Site) {
  const Scope *Run = findRunSkippedOnFailure(Site.Model, Site.Work, Site.Wait);
  const auto ComesAnyway = [&](const Step &S) {
    return !S.Owner->isHandler() && !Run->contains(S) && Site.mayHappen(S);
  };
  if (const Step *Head = Run ? findEndlessLoop(Site, ComesAnyway) : nullptr)
    return Site.hang(Hang::RunSkipped, *Head, Site.Model.OrderlyRun);
  return std::nullopt;
}

/// A future shares its access path with the promise that it comes from.
static bool awaitsOwnPromise(const RootModel &Model, const Step &S) {
  const AccessPath *P = S.where();
  return S.does(Effect::Wait) && !S.isByDestructor() && S.What->Resource &&
         S.What->Resource->Kind == ResourceKind::Task && P->inRoot() &&
         !P->IsHandle && !P->IsMovedFrom && Model.isOwned(P) && P->Declared &&
         P->Declared->Shape == Type::Object &&
         !Model.Index.Libraries.wrapper(P->Declared) &&
         !Model.Index.Libraries.resourceType(P->Declared);
}

/// If the work has no visible loop, finds an unseen call that may contain one.
static const Step *findUnseenLoop(const JoinSite &Site) {
  if (Site.Work.findInBody(
          [](const Step &S) { return S.does(EventKind::Loop); }))
    return nullptr;
  return Site.Work.findInBody([](const Step &S) {
    return S.does(EventKind::Unseen) && !S.What->HasModRef;
  });
}

static Verdict judgeWait(const JoinSite &Site) {
  if (const std::optional<Hang> Found = findHeldMutex(Site))
    return *Found;
  if (const Step *Stop = findCutShort(Site))
    return Proof{Stop};
  Verdict Result = Proof{};
  const auto Weigh = [&](const Verdict &Next) {
    const auto *Found = std::get_if<Proof>(&Result);
    Result =
        Found && !Found->By && !Found->RestsOn ? Next : worseOf(Result, Next);
    return isFault(Result);
  };
  const auto LoopsForEver = [&](const Step &S) {
    return S.does(EventKind::Loop) && !S.In->Of->Caught && !S.In->Of->Counted &&
           Weigh(judgeLoop(Site, S));
  };
  const auto BlocksForEver = [&](const Step &S) {
    if (S.does(Effect::Timed) || S.In->isDeferred() || !S.where())
      return false;
    if (S.does(Effect::Block | Effect::Serve))
      return Weigh(judgeBlock(Site, S));
    if (S.does(Effect::Fill))
      return Weigh(judgePush(Site, S));
    return awaitsOwnPromise(Site.Model, S) && Weigh(judgePromise(Site, S));
  };
  if (!Site.Work.findInBody(LoopsForEver, /*WithPosted=*/true) &&
      !Site.Work.findInBody(BlocksForEver,
                            /*WithPosted=*/Site.Work.is(ResourceKind::Pool))) {
    const Step *Unseen = findUnseenLoop(Site);
    return Unseen
               ? worseOf(Result, Proof{Unseen, Assumption::UnseenWorkTestsFlag})
               : Result;
  }
  return unlessInDoubt(Site.doubtAbout(*Site.Work.Handle, Action::End),
                       std::get<Fault>(Result));
}

/// The step by which a function tells its own work to end, before \p Wait.
static const Step *findRequest(const RootModel &Model, const Resource &Work,
                               const Step &Wait) {
  const auto LiesBetween = [&](const Step &S) {
    return mayReach(Work.start(), S) && mayReach(S, Wait) && !Wait.In->AtExit &&
           !S.In->Loop;
  };
  for (const AccessPath *Tested : testedBy(Work))
    if (const Step *Write =
            Model.steps().find(Tested, EventKind::Write, LiesBetween);
        Write && Write->What->Numbers.size() == 1)
      return Write;
  const Step *StopOfLoop = nullptr;
  Work.findInBody([&](const Step &Run) {
    if (Run.does(Effect::Block) && Run.where())
      StopOfLoop = Model.steps().find(Run.where(), Effect::Stop, LiesBetween);
    return StopOfLoop != nullptr;
  });
  if (StopOfLoop)
    return StopOfLoop;
  return Model.steps().find(Work.Handle, Effect::Request | Effect::Interrupt,
                            LiesBetween);
}

/// Limits the cost, since each wait is compared with all the others.
constexpr size_t MostWaits = 64;

/// Puts explicit joins first, as they are a better place for a finding than the
/// implicit one in a member's destructor.
static StepList writtenFirst(llvm::ArrayRef<const Step *> Waits) {
  StepList Sorted;
  for (const bool IsImplicit : {false, true})
    llvm::copy_if(Waits, std::back_inserter(Sorted), [&](const Step *Wait) {
      return Wait->isByDestructor() == IsImplicit;
    });
  return Sorted;
}

std::optional<Verdict> findReleasers(const Task &Joined) {
  const RootModel &Model = Joined.Model;
  const Resource &Work = Joined.Work;
  if (!Work.hasOwnThread() || Work.StartedBy || isNeverStarted(Model, Work))
    return std::nullopt;
  for (const Step *Wait : findWaitsForExit(Model, Work)) {
    const LockSet Held = locksHeldDuring(*Wait);
    if (const Verdict Found = judgeWait({Model, Work, *Wait, nullptr, Held});
        isFault(Found))
      return Found;
  }
  if (!Work.Handle->inRoot() || isSelfContained(Model, Work))
    return std::nullopt;

  std::optional<Verdict> Result;
  const StepList Waits =
      writtenFirst(Work.canBeJoined() ? Joined.Joins : Joined.Ended.waits());
  if (Waits.size() > MostWaits)
    Result = Doubt{Reason::Limit, Waits[MostWaits]->site(), {}};
  for (const Step *Wait :
       llvm::ArrayRef<const Step *>(Waits).take_front(MostWaits)) {
    const auto Precedes = [&](const Step *Other) {
      return Other != Wait && mayReach(*Other, *Wait) &&
             !Other->does(Effect::Timed);
    };
    // A method that only waits is meant to block for as long as the work runs.
    const bool OnlyWaits =
        (Wait->Owner->isNamedWait() || !Wait->Owner->isShutdown()) &&
        !Ending(Model, Work, Ending::NamedMethodsOnly).stop();
    const Step *Request = Wait->Owner->Kind == EntryPoint::Main
                              ? findRequest(Model, Work, *Wait)
                              : nullptr;
    const bool IsTheRun = !isOnWayOut(Model, Work, *Wait) && !Request;
    if (Wait->does(Effect::Timed) || Wait->In->isDeferred() || OnlyWaits ||
        IsTheRun || llvm::any_of(Waits, Precedes))
      continue;
    const JoinSite Site{Model, Work, *Wait, Request};
    Verdict Next = judgeWait(Site);
    if (const std::optional<Hang> Found = findHangAfterFailedStart(Site))
      Next = worseOf(Next, *Found);
    Result = Result ? worseOf(*Result, Next) : Next;
    if (isFault(*Result))
      break;
  }
  return Result;
}

bool isSureToEnd(const RootModel &Model, const Resource &Work, const Step &Last,
                 const LockSet &Held, StepFilter Helps) {
  const auto InTime = [&](const Step &S) {
    const bool InEarlierPhase = S.Owner->isNamedShutdown() &&
                                S.Owner->Role.Phase != 0 &&
                                S.Owner->Role.Phase < Last.Owner->Role.Phase;
    return (InEarlierPhase ||
            (S.Owner == Last.Owner && S.Index <= Last.Index)) &&
           Helps(S);
  };
  const auto MayAct = [&](const Step &S) {
    return InTime(S) || Model.runnerOf(*S.Owner) == &Work;
  };
  ConditionSolver Ahead(Model, MayAct);
  Ahead.ignoringOutside().forWork(Work.Handle);
  const auto MayStall = [&](const Step &S) {
    if (S.does(EventKind::Loop))
      return !Ahead.canBeLeft(S);
    if (S.does(Effect::Block | Effect::Serve) && !S.does(Effect::Timed))
      return !S.where() || !Model.steps().find(
                               S.where(), Effect::Wake | Effect::Stop, InTime);
    return S.does(EventKind::Unseen | Effect::Wait) ||
           (S.does(EventKind::Escape) && !S.What->Call) ||
           (S.does(Effect::Lock) && hasMutex(Held, S.where()));
  };
  const bool IsSeen = llvm::all_of(Work.Bodies, [&](const EntryPoint *Body) {
    return Body->Root->HasCallback || !Body->Steps.empty() ||
           Work.is(ResourceKind::Pool);
  });
  return IsSeen && !Work.findInBody(MayStall, /*WithPosted=*/true) &&
         !isFault(judgeWait({Model, Work, Last, nullptr, Held}));
}

} // namespace lifecycle
