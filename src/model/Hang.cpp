#include "model/Hang.h"
#include "model/Waiter.h"

namespace lifecycle {

bool Waiter::isWithinOthersReach(const Place *P) const {
  const Traces &Steps = Life.steps();
  return Life.isUsedOutside(P) ||
         Steps.findAround(
             P, Effect::GiveAway | Effect::Expose,
             [&](const Step &S) { return S.where() != Life.self(); }) ||
         Steps.findAnywhere(Effect::Escape, [&](const Step &S) {
           return isPrepared(S) && reaches(S, P);
         });
}

static std::optional<Hang> findHeldMutex(const Waiter &At) {
  // A waiter that first sleeps until the work reports back finds it finished.
  if (At.Wait.Held->empty() ||
      At.Life.steps().findAnywhere(Effect::Block, [&](const Step &S) {
        return S.canLeadTo(At.Wait) && !S.In->Deferred;
      }))
    return std::nullopt;
  const auto IsShutOut = [&](const Step &S) {
    return S.does(Effect::Lock) && !S.In->Deferred &&
           llvm::any_of(*At.Wait.Held, [&](const Event *Held) {
             return Held->Where->current() == S.where() &&
                    S.where()->isLasting() &&
                    !(S.does(Effect::Shared) &&
                      hasAny(Held->Does, Effect::Shared));
           });
  };
  if (const Step *Lock = At.Work.findInBody(IsShutOut, /*WithGuests=*/true))
    return At.hang(Hang::HeldMutex, *Lock);
  return std::nullopt;
}

/// Whether the shutdown ends the work wherever it stands.
static bool isCutShort(const Waiter &At) {
  const auto InTime = [&](Effect By) {
    return At.Life.steps().find(At.Work.Handle, By,
                                [&](const Step &S) { return At.mayHappen(S); });
  };
  return (InTime(Effect::Stop) && !At.Work.is(ResourceKind::Pool)) ||
         (InTime(Effect::Interrupt) && At.Work.findInBody([](const Step &S) {
           return S.does(Effect::Checkpoint | Effect::Unseen);
         }));
}

static bool isEndedInTime(const Waiter &At, const Resource &Keeper) {
  return At.isWithinOthersReach(Keeper.Handle) ||
         At.Life.steps().findAround(
             Keeper.Handle, Effect::Stop | Effect::Close | Effect::Destroy,
             [&](const Step &End) {
               return At.mayHappen(End) &&
                      !isPartOfRestart(At.Life, End, Keeper);
             });
}

static std::optional<Hang> findBusyLoop(const Waiter &At, const Step &Run) {
  const Traces &Steps = At.Life.steps();
  const auto MayHappen = [&](const Step &S) { return At.mayHappen(S); };
  if (Steps.find(Run.where(), Effect::Stop | Effect::StopAttached, MayHappen))
    return std::nullopt;
  // A request from another thread is seen only when the loop next turns.
  const Step *Request = Steps.find(Run.where(), Effect::Request, MayHappen);
  const auto Turns = [&](const Step &S) {
    return S.source() == Run.where() && At.isPrepared(S);
  };
  if (Request && (Steps.findAnywhere(Effect::Wake | Effect::Trigger, Turns) ||
                  Steps.find(Run.where(), Effect::Request, [](const Step &S) {
                    return S.In->Deferred || S.Owner->Kind == Trace::Callback;
                  })))
    return std::nullopt;

  const Resource *Keeper = nullptr;
  for (const Resource &R : At.Life.resources()) {
    if (R.source() != Run.where() || R.hasOwnThread() ||
        !keepsComing(At.Life, R, MayHappen))
      continue;
    if (Request && R.is(ResourceKind::Timer))
      return std::nullopt;
    if (!Keeper && !R.is(ResourceKind::Client) && !isEndedInTime(At, R))
      Keeper = &R;
  }
  if (Keeper)
    return At.hang(Hang::KeptBusy, Run, &Keeper->start());
  return std::nullopt;
}

/// Whether \p Call may be polled, or made non-blocking, by an unseen function:
/// one that is given the handle, or one whose answer the loop awaits first.
static bool mayBeUnblockedUnseen(const Waiter &At, const Step &Call) {
  const auto GetsHandle = [](const Step &S) {
    return S.What->Call && !S.What->Call->InLibrary && !S.Owner->isShutdown();
  };
  const auto Decides = [&](const Step &S) {
    return S.does(Effect::Unseen) && Call.In->Loop &&
           Call.In->Loop->contains(S) && S.canLeadTo(Call) &&
           Call.isConditional(&S);
  };
  return !Call.does(Effect::Serve) &&
         (At.Life.steps().find(Call.where(), Effect::Escape, GetsHandle) ||
          At.Work.findInBody(Decides));
}

/// \p Call blocks on a socket, a queue, or an event loop that never runs dry.
static std::optional<Hang> findUnwokenCall(const Waiter &At, const Step &Call) {
  const Traces &Steps = At.Life.steps();
  const ResourceType *Of = Call.What->Resource;
  // A single read is answered by the peer, and a plain file never blocks.
  if (Of && Of->Kind == ResourceKind::Client &&
      (!Call.In->Loop ||
       llvm::none_of(At.Life.resourcesAt(Call.where()),
                     [&](const Resource *R) { return R->Type == Of; })))
    return std::nullopt;
  const auto Wakes = [&](const Step &S) {
    return At.mayHappen(S) &&
           (!At.isOwn(S) || S.In->Deferred || Call.does(Effect::Serve));
  };
  const auto Prepared = [&](const Step &S) { return At.isPrepared(S); };
  const Effect Ends = Call.does(Effect::Serve)
                          ? Effect::Wake | Effect::Stop | Effect::Request
                          : Effect::Wake;
  if (Steps.find(Call.where(), Ends, Wakes) ||
      Steps.find(nullptr, Effect::Wake, Prepared) ||
      (Call.source() && (Steps.find(Call.source(), Effect::Wake, Wakes) ||
                         At.isWithinOthersReach(Call.source()))) ||
      (Call.where() != At.Work.Handle &&
       (Steps.findAnywhere(Effect::Unblock, anyStep) ||
        mayBeUnblockedUnseen(At, Call))))
    return std::nullopt;
  return At.hang(Hang::NeverWoken, Call);
}

static std::optional<Hang> findBlocked(const Waiter &At, const Step &Call) {
  if (!Call.does(Effect::Block | Effect::Serve) || Call.does(Effect::Timed) ||
      Call.In->Deferred || !Call.where() || !At.Life.isOwned(Call.where()) ||
      At.isWithinOthersReach(Call.where()))
    return std::nullopt;
  const ResourceType *Of = Call.What->Resource;
  if (Of && Of->Kind == ResourceKind::Condition)
    return findMissedWakeUp(At, Call);
  if (Of && Of->Kind == ResourceKind::Loop && !Call.does(Effect::Serve))
    return findBusyLoop(At, Call);
  return findUnwokenCall(At, Call);
}

static std::optional<Hang> findHangAt(const Waiter &At) {
  if (std::optional<Hang> Found = findHeldMutex(At))
    return Found;
  if (isCutShort(At) || At.isWithinOthersReach(At.Work.Handle))
    return std::nullopt;
  const auto MayHappen = [&](const Step &S) { return At.mayHappen(S); };
  Outlook Ahead(At.Life, MayHappen);
  Ahead.forWork(At.Work.Handle);
  if (const Step *Head = At.Work.findInBody(
          [&](const Step &S) {
            return Ahead.isEndless(S) && !S.In->Of->Caught;
          },
          /*WithGuests=*/true))
    return At.hang(Hang::EndlessLoop, *Head);
  std::optional<Hang> Found;
  At.Work.findInBody(
      [&](const Step &S) { return (Found = findBlocked(At, S)).has_value(); },
      /*WithGuests=*/At.Work.is(ResourceKind::Pool));
  return Found;
}

std::optional<Hang> findHang(const Lifecycle &Life, const Resource &Work) {
  if (!Work.hasOwnThread() || Work.Launcher || !Work.Handle->inSubject() ||
      isSelfContained(Life, Work))
    return std::nullopt;
  const Ending End(Life, Work);
  for (const Step *Wait : End.waits()) {
    const auto Precedes = [&](const Step *Other) {
      return Other->canLeadTo(*Wait) && !Other->does(Effect::Timed);
    };
    // A method that only waits does so for as long as the work is meant to run.
    const bool OnlyWaits = Wait->Owner->Role.Kind == MethodRole::Wait &&
                           !Ending(Life, Work, Ending::NamedMethodsOnly).stop();
    if (Wait->does(Effect::Timed) || Wait->In->Deferred || OnlyWaits ||
        llvm::any_of(End.waits(), Precedes))
      continue;
    if (std::optional<Hang> Found = findHangAt({Life, Work, *Wait}))
      return Found;
  }
  return std::nullopt;
}

bool isSureToEnd(const Lifecycle &Life, const Resource &Work, const Step &Last,
                 const LockSet &Held, StepFilter Helps) {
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
    return InTime(S) || Life.runnerOf(*S.Owner) == &Work;
  };
  Outlook Ahead(Life, MayAct);
  Ahead.ignoringOutside().forWork(Work.Handle);
  const auto MayStall = [&](const Step &S) {
    if (S.does(Effect::Loop))
      return !Ahead.canBeLeft(S);
    if (S.does(Effect::Block | Effect::Serve) && !S.does(Effect::Timed))
      return !S.where() ||
             !Life.steps().find(S.where(), Effect::Wake | Effect::Stop, InTime);
    return S.does(Effect::Unseen | Effect::Wait) ||
           (S.does(Effect::Escape) && !S.What->Call) ||
           (S.does(Effect::Lock) && Wait.holds(S.where()));
  };
  const bool IsSeen = llvm::all_of(Work.Bodies, [&](const Trace *Body) {
    return Body->Root->HasCallback || !Body->Steps.empty() ||
           Work.is(ResourceKind::Pool);
  });
  return IsSeen && !Work.findInBody(MayStall, /*WithGuests=*/true) &&
         !findHangAt({Life, Work, Wait});
}

bool causesHang(const Lifecycle &Life, const Place *P) {
  return llvm::any_of(Life.resources(), [&](const Resource &Work) {
    const std::optional<Hang> Found = findHang(Life, Work);
    if (Found && Found->Kind == Hang::KeptBusy)
      return Found->Cause->where() == P;
    return Found && Found->Kind == Hang::NeverWoken &&
           Found->Stuck->where() == P;
  });
}

} // namespace lifecycle
