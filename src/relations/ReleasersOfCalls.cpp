// Whether the shutdown makes a blocking call in the work return.
#include "relations/JoinSite.h"

namespace lifecycle {

static bool isEndedInTime(const JoinSite &Site, const Resource &Holder) {
  const Activity Ends = Effect::Stop | Effect::Close | EventKind::Destroy;
  const bool IsRearmed = findRearmingAfterCancel(Site.Model, Holder);
  const auto EndsAllOfType = [&](const Step &End) {
    return End.What->Resource == Holder.Type && Site.mayHappen(End);
  };
  return Site.Model.steps().find(nullptr, Effect::Stop, EndsAllOfType) ||
         Site.Model.steps().findAround(
             Holder.Handle,
             Holder.is(ResourceKind::LoopGuard) ? Ends | EventKind::Write
                                                : Ends,
             [&](const Step &End) {
               return Site.mayHappen(End) &&
                      !isPartOfRestart(Site.Model, End, Holder) &&
                      !(IsRearmed && End.does(Effect::PendingOnly)) &&
                      (!End.does(EventKind::Write) ||
                       (End.where() == Holder.Handle &&
                        End.Owner->isShutdown()));
             });
}

/// Whether \p Stop cannot wake a loop on another thread, because the whole
/// program is visible and never enables the library's thread support.
static bool lacksThreadSupport(const JoinSite &Site, const Step &Stop) {
  const auto Enables = [](const Step &S) { return !S.does(Effect::Stop); };
  return Stop.does(Effect::Threaded) && Site.Model.Analyzed.isProgram() &&
         Stop.Owner->Kind == EntryPoint::Main && !Stop.In->isDeferred() &&
         !Site.Model.steps().findAnywhere(Effect::Threaded | EventKind::Unseen,
                                          Enables);
}

/// Finds a wait for signals that re-arms itself and is not cancelled in time.
static const Step *findLastingSignalWait(const JoinSite &Site,
                                         const Step &Run) {
  const EntryPointTable &Steps = Site.Model.steps();
  const auto MayHappen = [&](const Step &S) { return Site.mayHappen(S); };
  ConditionSolver Ahead(Site.Model, MayHappen);
  return Steps.findAnywhere(Effect::AwaitSignal, [&](const Step &Await) {
    const Step *Earlier = Await.Owner->Registration;
    return Await.source() == Run.where() && Earlier &&
           Earlier->where() == Await.where() &&
           !Steps.findAround(Await.where(), Effect::Stop | EventKind::Destroy,
                             MayHappen) &&
           llvm::none_of(Await.guards(),
                         [&](const Condition *Guard) {
                           return Ahead.canBecome(Guard, false);
                         }) &&
           !Site.doubtAbout(*Await.where(), Action::Wake);
  });
}

/// A call that runs only one callback returns as soon as any callback is due.
static const Step *findDueCallback(const JoinSite &Site, const Step &Run) {
  if (!Run.does(Effect::Once))
    return nullptr;
  return Site.Model.steps().findAnywhere(
      Effect::Post | Effect::Start, [&](const Step &S) {
        const ResourceType *Of = S.What->Resource;
        const bool MayNeverCome =
            S.does(Effect::Start) && (Of->Kind == ResourceKind::LoopGuard ||
                                      Of->Kind == ResourceKind::Consumer);
        return S.source() == Run.where() && !MayNeverCome;
      });
}

static Verdict judgeEventLoop(const JoinSite &Site, const Step &Run) {
  const EntryPointTable &Steps = Site.Model.steps();
  const auto MayHappen = [&](const Step &S) { return Site.mayHappen(S); };
  if (const Step *Stop = Steps.find(
          Run.where(), Effect::Stop | Effect::StopAttached, [&](const Step &S) {
            // An object may be both a loop and the guard that keeps it running.
            const bool EndsGuard =
                S.What->Resource &&
                S.What->Resource->Kind == ResourceKind::LoopGuard;
            return MayHappen(S) && !EndsGuard && !lacksThreadSupport(Site, S);
          }))
    return Proof{Stop};
  // A request from another thread is noticed only in the loop's next iteration.
  const Step *Request =
      Steps.find(Run.where(), Effect::Request | Effect::Threaded, MayHappen);
  const auto Turns = [&](const Step &S) {
    return S.source() == Run.where() && Site.isPrepared(S);
  };
  if (Request && (Steps.findAnywhere(Effect::Wake | Effect::Trigger, Turns) ||
                  Steps.find(Run.where(), Effect::Request, [](const Step &S) {
                    return S.In->isDeferred() ||
                           S.Owner->Kind == EntryPoint::Callback;
                  })))
    return Proof{Request};

  if (const Step *Due = findDueCallback(Site, Run))
    return Proof{Due};
  if (const Step *Release = Steps.find(Run.where(), Effect::Unblock, anyStep))
    return Proof{Release, Assumption::WakeUpReachesSleeper};

  Verdict Result = Proof{};
  if (const Step *Await = findLastingSignalWait(Site, Run))
    Result = Site.hang(Hang::KeptBusy, Run, Await);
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

/// Finds an unseen call that may poll for \p Call or make it non-blocking: one
/// that is passed the handle, or one whose result the loop tests first.
static const Step *findUnseenUnblock(const JoinSite &Site, const Step &Call) {
  const auto GetsHandle = [](const Step &S) {
    return S.What->Call && !S.What->Call->InLibrary && !S.Owner->isShutdown();
  };
  const auto Decides = [&](const Step &S) {
    return S.does(EventKind::Unseen) && Call.In->Loop &&
           Call.In->Loop->contains(S) && mayReach(S, Call) &&
           Call.isConditional(&S);
  };
  const Step *Given =
      Site.Model.steps().find(Call.where(), EventKind::Escape, GetsHandle);
  return Given ? Given : Site.Work.findInBody(Decides);
}

/// Finds a step after which \p Call does not block. A step on an unknown
/// descriptor counts, since it may be the same descriptor.
static const Step *findUnblock(const JoinSite &Site, const Step &Call) {
  return Site.Model.steps().findAnywhere(Effect::Unblock, [&](const Step &S) {
    // A poll says nothing about another thread's calls.
    if (S.does(Effect::Fleeting) && S.Owner != Call.Owner)
      return false;
    // A mode that is set only once the call has returned is too late for it.
    if (!S.does(Effect::Fleeting) && S.What->At != Call.What->At &&
        dominates(Call, S))
      return false;
    const AccessPath *On = S.where();
    // A descriptor that a caller passes to a method is not the owner's private
    // one.
    const bool IsCallers =
        On && !On->Parent && On->origin() == AccessPath::External &&
        S.Owner->Kind == EntryPoint::Method &&
        S.Owner->Visibility == Access::Public && Site.Model.Analyzed.isClass();
    return !On || On == Call.where() || On->Via == AnyElement ||
           (!On->IsHandle && !IsCallers);
  });
}

/// Whether \p Call is meant to return by itself: it reads an answer, or reads
/// to the end of a stream in a loop that the shutdown does not try to end.
static bool runsItsCourse(const JoinSite &Site, const Step &Call) {
  const EntryPointTable &Steps = Site.Model.steps();
  const Scope *Loop = Call.In->Loop;
  const auto Asks = [&](const Step &S) { return Loop->contains(S); };
  const auto IsRequested = [&](const AccessPath *Tested) {
    return isFlag(Site.Model, Tested) &&
           Steps.find(Tested, EventKind::Write,
                      [](const Step &S) { return S.Owner->isShutdown(); });
  };
  return !Loop || Steps.find(Call.where(), Effect::Wake, Asks) ||
         llvm::none_of(testedBy(Call.Owner->Steps[Loop->Begin].What->Until),
                       IsRequested);
}

static const Step *findWaker(const JoinSite &Site, const Step &Call) {
  const EntryPointTable &Steps = Site.Model.steps();
  const auto Wakes = [&](const Step &S) {
    // Such a call is repeated, so ordinary traffic does not end the loop.
    const bool IsRoutine =
        !isShutdown(S.Owner->origin()) &&
        (Call.does(Effect::Finite) ||
         (S.Owner->Kind == EntryPoint::Method && !Call.does(Effect::Serve) &&
          !runsItsCourse(Site, Call)));
    return Site.mayHappen(S) && !IsRoutine && !S.does(Effect::PendingOnly) &&
           (!Site.isOwn(S) || S.In->isDeferred() || Call.does(Effect::Serve));
  };
  const Effect Ends = Call.does(Effect::Serve)
                          ? Effect::Wake | Effect::Stop | Effect::Request
                          : Effect::Wake;
  if (const Step *Found = Steps.find(Call.where(), Ends, Wakes))
    return Found;
  if (const Step *Found = Steps.find(nullptr, Effect::Wake, [&](const Step &S) {
        return Site.isPrepared(S) && !precedesStart(S, Site.Work);
      }))
    return Found;
  return Call.source() ? Steps.find(Call.source(), Effect::Wake, Wakes)
                       : nullptr;
}

/// Whether \p Call is on a client that the root has opened, or has taken
/// over.
static bool isOnOwnClient(const RootModel &Model, const Step &Call) {
  const ResourceType *Of = Call.What->Resource;
  const auto Closes = [&](const Step &S) {
    return S.Owner->isShutdown() && S.What->Resource == Of;
  };
  return llvm::any_of(Model.resourcesAt(Call.where()),
                      [&](const Resource *R) { return R->Type == Of; }) ||
         (Call.What->Rule && Call.What->Rule->Identifies &&
          Model.steps().find(Call.where(), Effect::Close, Closes));
}

/// Judges a \p Call that blocks until one of several descriptors is ready.
static Verdict judgePoll(const JoinSite &Site, const Step &Call) {
  const EntryPointTable &Steps = Site.Model.steps();
  const auto Stirs = [&](const Step &S) {
    const ResourceType *Of = S.What->Resource;
    if (!Of || Of->Kind == ResourceKind::Condition ||
        Of->Kind == ResourceKind::Mutex)
      return false;
    if (S.does(Effect::Unblock))
      return S.where() == Call.where();
    // Another thread, or a stop_callback, may answer the shutdown with a write.
    return (Site.isPrepared(S) && !precedesStart(S, Site.Work)) ||
           (S.Owner->Kind == EntryPoint::Callback &&
            (!Site.isOwn(S) || S.In->isDeferred()));
  };
  if (const Step *Waker = Steps.findAnywhere(
          Effect::Wake | Effect::Close | Effect::Unblock, Stirs))
    return Proof{Waker, Assumption::WakeUpReachesSleeper};
  if (const Step *Unknown = Steps.findAnywhere(
          EventKind::Unseen | EventKind::Skip | EventKind::Escape,
          [&](const Step &S) {
            // A call that is passed no part of an object cannot write to the
            // object's descriptors.
            const bool IsGivenNothing = Site.Model.Analyzed.isClass() &&
                                        !S.does(EventKind::Skip) &&
                                        !S.What->HasModRef &&
                                        (S.does(EventKind::Unseen) ||
                                         (S.where() && !S.where()->inRoot()));
            return Site.isPrepared(S) && !precedesStart(S, Site.Work) &&
                   !IsGivenNothing && !isInert(Site.Model, *S.What);
          }))
    return doubtAt(*Unknown);
  return Site.hang(Hang::NeverWoken, Call);
}

static Proof wokenBy(const Step &Waker, const Step &Sleep) {
  if (Waker.where() &&
      (Waker.where() == Sleep.where() || Waker.where() == Sleep.source()))
    return {&Waker};
  return {&Waker, Assumption::WakeUpReachesSleeper};
}

/// The write by which the work ends the run of main, if \p Call waits for a
/// signal. By the time of the join, that signal has come.
static const Step *findEndOfRun(const JoinSite &Site, const Step &Call) {
  const Step *Run = Site.Model.OrderlyRun;
  if (!Call.does(Effect::AwaitSignal) || !Run || !mayReach(*Run, Site.Wait))
    return nullptr;
  return Site.Work.findInBody([&](const Step &S) {
    return S.does(EventKind::Write) && mayReach(Call, S) &&
           testedBy(Run->What->Until).contains(S.where());
  });
}

/// Judges a \p Call that blocks on a socket, a queue, or an endless event loop.
static Verdict judgeBlockingCall(const JoinSite &Site, const Step &Call) {
  const ResourceType *Of = Call.What->Resource;
  if (Call.does(Effect::Finite) && runsItsCourse(Site, Call))
    return Proof{&Call, Assumption::PeerAnswers};
  // A single read is answered by the peer, and a plain file never blocks.
  if (Of && Of->Kind == ResourceKind::Client && !Call.does(Effect::Serve) &&
      (!Call.In->Loop || !isOnOwnClient(Site.Model, Call)))
    return Proof{&Call, Assumption::PeerAnswers};
  if (Of && Of->Kind == ResourceKind::Descriptors)
    return Call.In->Loop ? judgePoll(Site, Call)
                         : Proof{&Call, Assumption::PeerAnswers};
  if (const Step *Write = findEndOfRun(Site, Call))
    return Proof{Write};
  if (const Step *Waker = findWaker(Site, Call))
    return wokenBy(*Waker, Call);
  // A call that serves a connection blocks in any mode, but a file reaches EOF.
  const bool ServesClient =
      Of && Of->Kind == ResourceKind::Client && Call.does(Effect::Serve);
  if (ServesClient && !isOnOwnClient(Site.Model, Call))
    return Proof{&Call, Assumption::PeerAnswers};
  if (Call.where() != Site.Work.Handle && !ServesClient) {
    if (const Step *Unblock = findUnblock(Site, Call))
      return wokenBy(*Unblock, Call);
    if (const Step *Unseen =
            Call.does(Effect::Serve) ? nullptr : findUnseenUnblock(Site, Call))
      return doubtAt(*Unseen);
  }
  return unlessInDoubt(Call.source()
                           ? Site.doubtAbout(*Call.source(), Action::Wake)
                           : std::nullopt,
                       Site.hang(Hang::NeverWoken, Call));
}

Verdict judgePromise(const JoinSite &Site, const Step &Wait) {
  // A promise that is replaced or destroyed wakes its reader with an error.
  if (const Step *Waker = Site.Model.steps().findAround(
          Wait.where(), Effect::Wake | EventKind::Write | EventKind::Destroy,
          [&](const Step &S) {
            return S.does(Effect::Wake)
                       ? !S.Owner->isShutdown() || Site.isPrepared(S)
                       : Site.mayHappen(S);
          }))
    return Proof{Waker};
  return unlessInDoubt(Site.doubtAbout(*Wait.where(), Action::Wake),
                       Site.hang(Hang::NeverWoken, Wait));
}

Verdict judgePush(const JoinSite &Site, const Step &Push) {
  const EntryPointTable &Steps = Site.Model.steps();
  if (!Push.In->Loop || !Steps.find(Push.where(), Effect::Limit, anyStep))
    return Proof{};
  if (const Step *Taker = Steps.find(
          Push.where(), Effect::Block | Effect::Unblock | Effect::Fleeting,
          anyStep))
    return Proof{Taker, Assumption::OtherThreadAnswers};
  if (!Site.Model.isOwned(Push.where()))
    return Doubt{Reason::HandedOut, Push.What->At, {}};
  return unlessInDoubt(Site.doubtAbout(*Push.where(), Action::Wake),
                       Site.hang(Hang::NeverWoken, Push));
}

/// Why code that is not followed may prevent \p Found. A shutdown that wakes
/// the work itself does not rely on other code to do so. A thread that waits
/// for a flag is helped only by a wake-up that comes after the flag is set.
static std::optional<Doubt> doubtAboutWakeUp(const JoinSite &Site,
                                             const Hang &Found) {
  const AccessPath &SleepsOn = *Found.Stuck->where();
  const bool WakesItself = Found.Kind == Hang::LostWakeUp ||
                           Found.Kind == Hang::SleepsUntested ||
                           Found.Kind == Hang::WokenInVain;
  if (!WakesItself && !Found.OnlyLacksWakeUp)
    return Site.doubtAbout(SleepsOn, Action::Wake);
  const auto FollowsRequest = [&](const Step &S) {
    return Site.isPrepared(S) &&
           (S.Owner != Found.Cause->Owner || !mayReach(S, *Found.Cause)) &&
           (S.Owner == Site.Wait.Owner ||
            Found.Cause->Owner != Site.Wait.Owner);
  };
  return doubtAbout(Site.Model, SleepsOn, Action::Wake, FollowsRequest,
                    Suspects::CallsInTime);
}

Verdict judgeBlock(const JoinSite &Site, const Step &Call) {
  const ResourceType *Of = Call.What->Resource;
  const bool IsEventLoop =
      Of && Of->Kind == ResourceKind::Loop && !Call.does(Effect::Serve);
  const Verdict Found = Of && Of->Kind == ResourceKind::Condition
                            ? judgeSleep(Site, Call)
                        : IsEventLoop ? judgeEventLoop(Site, Call)
                                      : judgeBlockingCall(Site, Call);
  if (!isFault(Found))
    return Found;
  // A function often has a timed and an untimed wait, and picks by its timeout.
  const auto IsTimedTwin = [&](const Step &S) {
    return S.does(Effect::Timed) && S.Owner == Call.Owner &&
           Call.isConditional() && !mayReach(S, Call) && !mayReach(Call, S) &&
           dependsOn(Call.guards(), Condition::Untracked);
  };
  if (Call.In->Site &&
      Site.Model.steps().find(Call.where(), Effect::Block, IsTimedTwin))
    return Doubt{Reason::UnknownGuard, Call.What->At, {}};
  const AccessPath &Root = Call.where()->root();
  const bool IsKeptByWork =
      Call.source()
          ? Site.Model.isOwned(Call.source())
          : Root.CreatedAs && !runsItsCourse(Site, Call) &&
                !Site.Model.steps().find(&Root,
                                         EventKind::Store | EventKind::Escape |
                                             EventKind::GiveAway,
                                         anyStep);
  const bool IsWorksOwn = (Root.origin() == AccessPath::Variable ||
                           Root.origin() == AccessPath::Fresh) &&
                          Root.IsHandle && !Root.Shared && IsKeptByWork;
  if (!IsWorksOwn && !Site.Model.isOwned(Call.where()))
    return Doubt{Reason::HandedOut, Call.What->At, {}};
  return unlessInDoubt(doubtAboutWakeUp(Site, *faultIn<Hang>(Found)),
                       std::get<Fault>(Found));
}

} // namespace lifecycle
