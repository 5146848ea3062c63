#include "analyses/Hang.h"
#include "analyses/WaitSite.h"

namespace lifecycle {

static std::optional<Hang> findHeldMutex(const WaitSite &Site) {
  // A waiter that first sleeps until the work reports back finds it finished.
  const auto IsWrittenByWork = [&](const Place *P) {
    return Site.Model.steps().find(
        P, Deed::Write, [&](const Step &S) { return Site.isOwn(S); });
  };
  const auto AwaitsReport = [&](const Step &S) {
    return S.canLeadTo(Site.Wait) && !S.In->isDeferred() &&
           (S.does(Effect::Block) ||
            llvm::any_of(testedBy(S.What->Until), [&](const Place *P) {
              return isFlag(Site.Model, P) && IsWrittenByWork(P);
            }));
  };
  if (Site.Wait.Held->empty() ||
      Site.Model.steps().findAnywhere(Effect::Block | Deed::Loop, AwaitsReport))
    return std::nullopt;
  const auto IsShutOut = [&](const Step &S) {
    return S.does(Effect::Lock) && !S.In->isDeferred() &&
           llvm::any_of(*Site.Wait.Held, [&](const Event *Held) {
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

/// The step by which the shutdown ends the work wherever it stands, or null.
static const Step *findCutShort(const WaitSite &Site) {
  const auto InTime = [&](Effect By) {
    return Site.Model.steps().find(
        Site.Work.Handle, By, [&](const Step &S) { return Site.mayHappen(S); });
  };
  if (const Step *Stop = InTime(Effect::Stop);
      Stop && !Site.Work.is(ResourceKind::Pool))
    return Stop;
  const bool HasCheckpoint = Site.Work.findInBody(
      [](const Step &S) { return S.does(Effect::Checkpoint | Deed::Unseen); });
  return HasCheckpoint ? InTime(Effect::Interrupt) : nullptr;
}

static bool isEndedInTime(const WaitSite &Site, const Resource &Keeper) {
  return Site.Model.steps().findAround(
      Keeper.Handle, Effect::Stop | Effect::Close | Deed::Destroy,
      [&](const Step &End) {
        return Site.mayHappen(End) && !isPartOfRestart(Site.Model, End, Keeper);
      });
}

static Verdict judgeEventLoop(const WaitSite &Site, const Step &Run) {
  const Traces &Steps = Site.Model.steps();
  const auto MayHappen = [&](const Step &S) { return Site.mayHappen(S); };
  if (const Step *Stop = Steps.find(
          Run.where(), Effect::Stop | Effect::StopAttached, MayHappen))
    return Proof{Stop};
  // A request from another thread is seen only when the loop next turns.
  const Step *Request = Steps.find(Run.where(), Effect::Request, MayHappen);
  const auto Turns = [&](const Step &S) {
    return S.source() == Run.where() && Site.isPrepared(S);
  };
  if (Request && (Steps.findAnywhere(Effect::Wake | Effect::Trigger, Turns) ||
                  Steps.find(Run.where(), Effect::Request, [](const Step &S) {
                    return S.In->isDeferred() ||
                           S.Owner->Kind == Trace::Callback;
                  })))
    return Proof{Request};

  Verdict Result;
  for (const Resource &R : Site.Model.resources()) {
    if (R.source() != Run.where() || R.hasOwnThread() ||
        !keepsComing(Site.Model, R, MayHappen))
      continue;
    if (Request && R.is(ResourceKind::Timer))
      return Proof{Request};
    if (!R.is(ResourceKind::Client) && !isEndedInTime(Site, R))
      Result = worseOf(
          Result, unlessInDoubt(Site.doubtAbout(*R.Handle, Action::Wake),
                                Site.hang(Hang::KeptBusy, Run, &R.start())));
  }
  return Result;
}

/// An unseen call that may poll for \p Call, or make it non-blocking: one that
/// is given the handle, or one whose answer the loop awaits first.
static const Step *findUnseenUnblock(const WaitSite &Site, const Step &Call) {
  const auto GetsHandle = [](const Step &S) {
    return S.What->Call && !S.What->Call->InLibrary && !S.Owner->isShutdown();
  };
  const auto Decides = [&](const Step &S) {
    return S.does(Deed::Unseen) && Call.In->Loop &&
           Call.In->Loop->contains(S) && S.canLeadTo(Call) &&
           Call.isConditional(&S);
  };
  const Step *Given =
      Site.Model.steps().find(Call.where(), Deed::Escape, GetsHandle);
  return Given ? Given : Site.Work.findInBody(Decides);
}

/// A step after which \p Call does not block. One on a descriptor that is not
/// known may be on the same.
static const Step *findUnblock(const WaitSite &Site, const Step &Call) {
  return Site.Model.steps().findAnywhere(Effect::Unblock, [&](const Step &S) {
    return !S.where() || S.where() == Call.where() || !S.where()->IsHandle ||
           S.where()->Via == AnyElement;
  });
}

static const Step *findWaker(const WaitSite &Site, const Step &Call) {
  const Traces &Steps = Site.Model.steps();
  const auto Wakes = [&](const Step &S) {
    return Site.mayHappen(S) &&
           (!Site.isOwn(S) || S.In->isDeferred() || Call.does(Effect::Serve));
  };
  const Effect Ends = Call.does(Effect::Serve)
                          ? Effect::Wake | Effect::Stop | Effect::Request
                          : Effect::Wake;
  if (const Step *Found = Steps.find(Call.where(), Ends, Wakes))
    return Found;
  if (const Step *Found = Steps.find(nullptr, Effect::Wake, [&](const Step &S) {
        return Site.isPrepared(S);
      }))
    return Found;
  return Call.source() ? Steps.find(Call.source(), Effect::Wake, Wakes)
                       : nullptr;
}

/// Whether \p Call is on a client that the subject has opened, or has taken
/// over.
static bool isOnOwnClient(const SubjectModel &Model, const Step &Call) {
  const ResourceType *Of = Call.What->Resource;
  const auto Closes = [&](const Step &S) {
    return S.Owner->isShutdown() && S.What->Resource == Of;
  };
  return llvm::any_of(Model.resourcesAt(Call.where()),
                      [&](const Resource *R) { return R->Type == Of; }) ||
         (Call.What->Rule && Call.What->Rule->Identifies &&
          Model.steps().find(Call.where(), Effect::Close, Closes));
}

/// \p Call sleeps until one of several descriptors is ready.
static Verdict judgePoll(const WaitSite &Site, const Step &Call) {
  const Traces &Steps = Site.Model.steps();
  const auto Stirs = [&](const Step &S) {
    const ResourceType *Of = S.What->Resource;
    if (!Of || Of->Kind == ResourceKind::Condition ||
        Of->Kind == ResourceKind::Mutex)
      return false;
    if (S.does(Effect::Unblock))
      return S.where() == Call.where();
    // Another thread may answer the shutdown with a write.
    return Site.isPrepared(S) ||
           (S.Owner->Kind == Trace::Callback && !Site.isOwn(S));
  };
  if (const Step *Waker = Steps.findAnywhere(
          Effect::Wake | Effect::Close | Effect::Unblock, Stirs))
    return Proof{Waker};
  if (const Step *Unknown = Steps.findAnywhere(
          Deed::Unseen | Deed::Skip | Deed::Escape, [&](const Step &S) {
            return Site.isPrepared(S) && !precedesStart(S, Site.Work);
          }))
    return doubtAt(*Unknown);
  return Site.hang(Hang::NeverWoken, Call);
}

/// \p Call blocks on a socket, a queue, or an event loop that never runs dry.
static Verdict judgeBlockingCall(const WaitSite &Site, const Step &Call) {
  const ResourceType *Of = Call.What->Resource;
  // A single read is answered by the peer, and a plain file never blocks.
  if (Of && Of->Kind == ResourceKind::Client &&
      (!Call.In->Loop || !isOnOwnClient(Site.Model, Call)))
    return Proof{};
  if (Of && Of->Kind == ResourceKind::Descriptors)
    return Call.In->Loop ? judgePoll(Site, Call) : Proof{};
  if (const Step *Waker = findWaker(Site, Call))
    return Proof{Waker};
  if (Call.where() != Site.Work.Handle) {
    if (const Step *Unblock = findUnblock(Site, Call))
      return Proof{Unblock};
    if (const Step *Unseen =
            Call.does(Effect::Serve) ? nullptr : findUnseenUnblock(Site, Call))
      return doubtAt(*Unseen);
  }
  return unlessInDoubt(Call.source()
                           ? Site.doubtAbout(*Call.source(), Action::Wake)
                           : std::nullopt,
                       Site.hang(Hang::NeverWoken, Call));
}

static Verdict judgeBlock(const WaitSite &Site, const Step &Call) {
  const ResourceType *Of = Call.What->Resource;
  const bool IsEventLoop =
      Of && Of->Kind == ResourceKind::Loop && !Call.does(Effect::Serve);
  const Verdict Found = Of && Of->Kind == ResourceKind::Condition
                            ? judgeSleep(Site, Call)
                        : IsEventLoop ? judgeEventLoop(Site, Call)
                                      : judgeBlockingCall(Site, Call);
  if (!isFault(Found))
    return Found;
  // One function often has both waits, and picks by its time-out.
  const auto IsTimedTwin = [&](const Step &S) {
    return S.does(Effect::Timed) && S.Owner == Call.Owner &&
           Call.isConditional() && !S.canLeadTo(Call) && !Call.canLeadTo(S) &&
           dependsOn(Call.guards(), Condition::Untracked);
  };
  if (Call.In->Site &&
      Site.Model.steps().find(Call.where(), Effect::Block, IsTimedTwin))
    return Doubt{Reason::UnknownGuard, Call.What->At, {}};
  const Place &Root = Call.where()->root();
  const bool IsWorksOwn = Root.origin() == Place::Variable && Root.IsHandle &&
                          !Root.Shared && Call.source() &&
                          Site.Model.isOwned(Call.source());
  if (!IsWorksOwn && !Site.Model.isOwned(Call.where()))
    return Doubt{Reason::HandedOut, Call.What->At, {}};
  return unlessInDoubt(Site.doubtAbout(*Call.where(), Action::Wake),
                       std::get<Fault>(Found));
}

static Verdict judgeLoop(const WaitSite &Site, const Step &Head) {
  const auto MayHappen = [&](const Step &S) { return Site.mayHappen(S); };
  ConditionSolver Ahead(Site.Model, MayHappen);
  if (Ahead.forWork(Site.Work.Handle).isEndless(Head))
    return Site.hang(Hang::EndlessLoop, Head);
  return Ahead.doubt() && !Head.In->Parent->Loop ? Verdict(*Ahead.doubt())
                                                 : Proof{};
}

static Verdict judgeWait(const WaitSite &Site) {
  if (const std::optional<Hang> Found = findHeldMutex(Site))
    return *Found;
  if (const Step *Stop = findCutShort(Site))
    return Proof{Stop};
  Verdict Result;
  const auto Weigh = [&](const Verdict &Next) {
    const auto *Found = std::get_if<Proof>(&Result);
    Result = Found && !Found->By ? Next : worseOf(Result, Next);
    return isFault(Result);
  };
  const auto LoopsForEver = [&](const Step &S) {
    return S.does(Deed::Loop) && !S.In->Of->Caught && !S.In->Of->Counted &&
           Weigh(judgeLoop(Site, S));
  };
  const auto BlocksForEver = [&](const Step &S) {
    return S.does(Effect::Block | Effect::Serve) && !S.does(Effect::Timed) &&
           !S.In->isDeferred() && S.where() && Weigh(judgeBlock(Site, S));
  };
  if (!Site.Work.findInBody(LoopsForEver, /*WithPosted=*/true) &&
      !Site.Work.findInBody(BlocksForEver,
                            /*WithPosted=*/Site.Work.is(ResourceKind::Pool)))
    return Result;
  return unlessInDoubt(Site.doubtAbout(*Site.Work.Handle, Action::End),
                       std::get<Fault>(Result));
}

/// The step by which a function tells its own work to end, before \p Wait.
static const Step *findRequest(const SubjectModel &Model, const Resource &Work,
                               const Step &Wait) {
  const auto LiesBetween = [&](const Step &S) {
    return Work.start().canLeadTo(S) && S.canLeadTo(Wait) && !Wait.In->AtExit &&
           !S.In->Loop;
  };
  for (const Place *Tested : testedBy(Work))
    if (const Step *Write =
            Model.steps().find(Tested, Deed::Write, LiesBetween);
        Write && Write->What->Numbers.size() == 1)
      return Write;
  return Model.steps().find(Work.Handle, Effect::Request | Effect::Interrupt,
                            LiesBetween);
}

/// A sleep of the shutdown's until \p Work reports that it has left its loop.
static const Step *findWaitForReport(const SubjectModel &Model,
                                     const Resource &Work) {
  const auto ComesAfterLoop = [&](const Step &S) {
    return Model.runnerOf(*S.Owner) == &Work && !S.In->AnyLoop &&
           Work.findInBody([&](const Step &Head) {
             return Head.does(Deed::Loop) && Head.In->End <= S.Index &&
                    Head.canLeadTo(S);
           });
  };
  const auto IsReport = [&](const Place *P) {
    const auto IsLate = [&](const Step &S) { return !S.Owner->isBootstrap(); };
    const StepList Writes = Model.steps().findAll(P, Deed::Write, IsLate);
    return !Writes.empty() && !doubtAbout(Model, *P, Action::Write, anyStep) &&
           llvm::all_of(Writes,
                        [&](const Step *S) { return ComesAfterLoop(*S); });
  };
  return Model.steps().findAnywhere(Effect::Block, [&](const Step &S) {
    const PlaceSet Awaited = testedBy(S.What->Until);
    return S.Owner->isShutdownMethod() &&
           S.Owner->Role.Kind != MethodRole::Wait && !S.does(Effect::Timed) &&
           !S.In->isDeferred() && !S.isConditional() && !Awaited.empty() &&
           llvm::all_of(Awaited, IsReport);
  });
}

std::optional<Verdict> judgeWaits(const SubjectModel &Model,
                                  const Resource &Work) {
  if (!Work.hasOwnThread() || Work.StartedBy || !Work.Handle->inSubject() ||
      isSelfContained(Model, Work) || isNeverStarted(Model, Work))
    return std::nullopt;
  const EndAnalysis End(Model, Work);
  if (const Step *Sleep = findWaitForReport(Model, Work)) {
    const Verdict Found = judgeWait({Model, Work, *Sleep});
    if (const Hang *Stuck = faultIn<Hang>(Found);
        Stuck && Stuck->Kind == Hang::EndlessLoop &&
        llvm::any_of(End.waits(),
                     [&](const Step *Wait) { return Sleep->canLeadTo(*Wait); }))
      return Found;
  }
  std::optional<Verdict> Result;
  for (const Step *Wait : End.waits()) {
    const auto Precedes = [&](const Step *Other) {
      return Other->canLeadTo(*Wait) && !Other->does(Effect::Timed);
    };
    // A method that only waits does so for as long as the work is meant to run.
    const bool OnlyWaits =
        Wait->Owner->Role.Kind == MethodRole::Wait &&
        !EndAnalysis(Model, Work, EndAnalysis::NamedMethodsOnly).stop();
    const Step *Request = Wait->Owner->Kind == Trace::Main
                              ? findRequest(Model, Work, *Wait)
                              : nullptr;
    const bool IsTheRun = !isOnWayOut(Model, Work, *Wait) && !Request;
    if (Wait->does(Effect::Timed) || Wait->In->isDeferred() || OnlyWaits ||
        IsTheRun || llvm::any_of(End.waits(), Precedes))
      continue;
    const Verdict Next = judgeWait({Model, Work, *Wait, Request});
    Result = Result ? worseOf(*Result, Next) : Next;
    if (isFault(*Result))
      break;
  }
  return Result;
}

bool isSureToEnd(const SubjectModel &Model, const Resource &Work,
                 const Step &Last, const LockSet &Held, StepFilter Helps) {
  Step Wait = Last;
  Wait.Held = &Held;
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
    if (S.does(Deed::Loop))
      return !Ahead.canBeLeft(S);
    if (S.does(Effect::Block | Effect::Serve) && !S.does(Effect::Timed))
      return !S.where() || !Model.steps().find(
                               S.where(), Effect::Wake | Effect::Stop, InTime);
    return S.does(Deed::Unseen | Effect::Wait) ||
           (S.does(Deed::Escape) && !S.What->Call) ||
           (S.does(Effect::Lock) && Wait.holds(S.where()));
  };
  const bool IsSeen = llvm::all_of(Work.Bodies, [&](const Trace *Body) {
    return Body->Root->HasCallback || !Body->Steps.empty() ||
           Work.is(ResourceKind::Pool);
  });
  return IsSeen && !Work.findInBody(MayStall, /*WithPosted=*/true) &&
         !isFault(judgeWait({Model, Work, Wait}));
}

} // namespace lifecycle
