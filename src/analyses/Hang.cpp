#include "analyses/Hang.h"
#include "analyses/WaitSite.h"

namespace lifecycle {

bool WaitSite::isWithinOthersReach(const Place *P) const {
  const Traces &Steps = Model.steps();
  return Model.isUsedOutside(P) ||
         Steps.findAround(
             P, Deed::GiveAway | Deed::ReturnToCaller,
             [&](const Step &S) { return S.where() != Model.self(); }) ||
         Steps.findAnywhere(Deed::Escape, [&](const Step &S) {
           return isPrepared(S) && reaches(S, P);
         });
}

static std::optional<Hang> findHeldMutex(const WaitSite &Site) {
  // A waiter that first sleeps until the work reports back finds it finished.
  if (Site.Wait.Held->empty() ||
      Site.Model.steps().findAnywhere(Effect::Block, [&](const Step &S) {
        return S.canLeadTo(Site.Wait) && !S.In->isDeferred();
      }))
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

/// Whether the shutdown ends the work wherever it stands.
static bool isCutShort(const WaitSite &Site) {
  const auto InTime = [&](Activity By) {
    return Site.Model.steps().find(
        Site.Work.Handle, By, [&](const Step &S) { return Site.mayHappen(S); });
  };
  return (InTime(Effect::Stop) && !Site.Work.is(ResourceKind::Pool)) ||
         (InTime(Effect::Interrupt) && Site.Work.findInBody([](const Step &S) {
           return S.does(Effect::Checkpoint | Deed::Unseen);
         }));
}

static bool isEndedInTime(const WaitSite &Site, const Resource &Keeper) {
  return Site.isWithinOthersReach(Keeper.Handle) ||
         Site.Model.steps().findAround(
             Keeper.Handle, Effect::Stop | Effect::Close | Deed::Destroy,
             [&](const Step &End) {
               return Site.mayHappen(End) &&
                      !isPartOfRestart(Site.Model, End, Keeper);
             });
}

static std::optional<Hang> findBusyLoop(const WaitSite &Site, const Step &Run) {
  const Traces &Steps = Site.Model.steps();
  const auto MayHappen = [&](const Step &S) { return Site.mayHappen(S); };
  if (Steps.find(Run.where(), Effect::Stop | Effect::StopAttached, MayHappen))
    return std::nullopt;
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
    return std::nullopt;

  const Resource *Keeper = nullptr;
  for (const Resource &R : Site.Model.resources()) {
    if (R.source() != Run.where() || R.hasOwnThread() ||
        !keepsComing(Site.Model, R, MayHappen))
      continue;
    if (Request && R.is(ResourceKind::Timer))
      return std::nullopt;
    if (!Keeper && !R.is(ResourceKind::Client) && !isEndedInTime(Site, R))
      Keeper = &R;
  }
  if (Keeper)
    return Site.hang(Hang::KeptBusy, Run, &Keeper->start());
  return std::nullopt;
}

/// Whether \p Call may be polled, or made non-blocking, by an unseen function:
/// one that is given the handle, or one whose answer the loop awaits first.
static bool mayBeUnblockedUnseen(const WaitSite &Site, const Step &Call) {
  const auto GetsHandle = [](const Step &S) {
    return S.What->Call && !S.What->Call->InLibrary && !S.Owner->isShutdown();
  };
  const auto Decides = [&](const Step &S) {
    return S.does(Deed::Unseen) && Call.In->Loop &&
           Call.In->Loop->contains(S) && S.canLeadTo(Call) &&
           Call.isConditional(&S);
  };
  return !Call.does(Effect::Serve) &&
         (Site.Model.steps().find(Call.where(), Deed::Escape, GetsHandle) ||
          Site.Work.findInBody(Decides));
}

/// \p Call blocks on a socket, a queue, or an event loop that never runs dry.
static std::optional<Hang> findUnwokenCall(const WaitSite &Site,
                                           const Step &Call) {
  const Traces &Steps = Site.Model.steps();
  const ResourceType *Of = Call.What->Resource;
  // A single read is answered by the peer, and a plain file never blocks.
  if (Of && Of->Kind == ResourceKind::Client &&
      (!Call.In->Loop ||
       llvm::none_of(Site.Model.resourcesAt(Call.where()),
                     [&](const Resource *R) { return R->Type == Of; })))
    return std::nullopt;
  const auto Wakes = [&](const Step &S) {
    return Site.mayHappen(S) &&
           (!Site.isOwn(S) || S.In->isDeferred() || Call.does(Effect::Serve));
  };
  const auto Prepared = [&](const Step &S) { return Site.isPrepared(S); };
  const Activity Ends = Call.does(Effect::Serve)
                            ? Effect::Wake | Effect::Stop | Effect::Request
                            : Effect::Wake;
  if (Steps.find(Call.where(), Ends, Wakes) ||
      Steps.find(nullptr, Effect::Wake, Prepared) ||
      (Call.source() && (Steps.find(Call.source(), Effect::Wake, Wakes) ||
                         Site.isWithinOthersReach(Call.source()))) ||
      (Call.where() != Site.Work.Handle &&
       (Steps.findAnywhere(Effect::Unblock, anyStep) ||
        mayBeUnblockedUnseen(Site, Call))))
    return std::nullopt;
  return Site.hang(Hang::NeverWoken, Call);
}

static std::optional<Hang> findBlocked(const WaitSite &Site, const Step &Call) {
  if (!Call.does(Effect::Block | Effect::Serve) || Call.does(Effect::Timed) ||
      Call.In->isDeferred() || !Call.where() ||
      !Site.Model.isOwned(Call.where()) ||
      Site.isWithinOthersReach(Call.where()))
    return std::nullopt;
  const ResourceType *Of = Call.What->Resource;
  if (Of && Of->Kind == ResourceKind::Condition)
    return findMissedWakeUp(Site, Call);
  if (Of && Of->Kind == ResourceKind::Loop && !Call.does(Effect::Serve))
    return findBusyLoop(Site, Call);
  return findUnwokenCall(Site, Call);
}

static std::optional<Hang> findHangAt(const WaitSite &Site) {
  if (std::optional<Hang> Found = findHeldMutex(Site))
    return Found;
  if (isCutShort(Site) || Site.isWithinOthersReach(Site.Work.Handle))
    return std::nullopt;
  const auto MayHappen = [&](const Step &S) { return Site.mayHappen(S); };
  ConditionSolver Ahead(Site.Model, MayHappen);
  Ahead.forWork(Site.Work.Handle);
  if (const Step *Head = Site.Work.findInBody(
          [&](const Step &S) {
            return Ahead.isEndless(S) && !S.In->Of->Caught;
          },
          /*WithPosted=*/true))
    return Site.hang(Hang::EndlessLoop, *Head);
  std::optional<Hang> Found;
  Site.Work.findInBody(
      [&](const Step &S) { return (Found = findBlocked(Site, S)).has_value(); },
      /*WithPosted=*/Site.Work.is(ResourceKind::Pool));
  return Found;
}

std::optional<Hang> findHang(const SubjectModel &Model, const Resource &Work) {
  if (!Work.hasOwnThread() || Work.StartedBy || !Work.Handle->inSubject() ||
      isSelfContained(Model, Work))
    return std::nullopt;
  const EndAnalysis End(Model, Work);
  for (const Step *Wait : End.waits()) {
    const auto Precedes = [&](const Step *Other) {
      return Other->canLeadTo(*Wait) && !Other->does(Effect::Timed);
    };
    // A method that only waits does so for as long as the work is meant to run.
    const bool OnlyWaits =
        Wait->Owner->Role.Kind == MethodRole::Wait &&
        !EndAnalysis(Model, Work, EndAnalysis::NamedMethodsOnly).stop();
    if (Wait->does(Effect::Timed) || Wait->In->isDeferred() || OnlyWaits ||
        llvm::any_of(End.waits(), Precedes))
      continue;
    if (std::optional<Hang> Found = findHangAt({Model, Work, *Wait}))
      return Found;
  }
  return std::nullopt;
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
         !findHangAt({Model, Work, Wait});
}

bool causesHang(const SubjectModel &Model, const Place *P) {
  return llvm::any_of(Model.resources(), [&](const Resource &Work) {
    const std::optional<Hang> Found = findHang(Model, Work);
    if (Found && Found->Kind == Hang::KeptBusy)
      return Found->Cause->where() == P;
    return Found && Found->Kind == Hang::NeverWoken &&
           Found->Stuck->where() == P;
  });
}

} // namespace lifecycle
