#include "relations/Service.h"
#include <csignal>

namespace lifecycle {
bool hasNoExit(const Step &Head) {
  const Condition *Exit =
      Head.does(EventKind::Loop) ? Head.What->Until : nullptr;
  return Exit && Exit->Kind == Condition::Fixed && !Exit->Truth &&
         !Head.In->Of->Caught;
}

bool sleeps(const Step &Head) {
  for (size_t I = Head.Index; I < Head.In->End; ++I)
    if (const Step &S = Head.Owner->Steps[I];
        S.does(Effect::Sleep) && S.In->Loop == Head.In && !S.In->isDeferred())
      return true;
  return false;
}

bool awaitsInput(const Step &Head) {
  for (size_t I = Head.Index; I < Head.In->End; ++I)
    if (const Step &S = Head.Owner->Steps[I];
        S.does(Effect::Unblock) && !S.where() && S.In->Loop == Head.In)
      return true;
  return false;
}

/// Whether a callback other than a signal's, such as a timer's, sets \p Flag.
static bool isSetByOwnCallback(const RootModel &Program,
                               const AccessPath *Flag) {
  return Program.steps().find(Flag, EventKind::Write, [](const Step &Write) {
    for (const Scope *In = Write.In; In; In = In->Parent)
      if (In->Of->Called && In->Of->Called->Kind == Function::Lambda)
        return !Write.Owner->isHandler();
    return false;
  });
}

/// Whether main goes on from \p Run to close, join or remove something itself.
static bool cleansUpAfter(const RootModel &Program, const Step &Run) {
  return Program.steps().findAnywhere(
      Effect::Close | Effect::Stop | Effect::Wait, [&](const Step &S) {
        return mayReach(Run, S) && !Run.In->contains(S) &&
               !S.isByDestructor() && !S.In->AtExit;
      });
}

/// A loop that a signal handler ends is the service's run loop, even if an
/// error can end it too. A batch job may also trap SIGINT, but it neither
/// listens nor waits for input, or else it schedules its own end.
static bool isEndedBySignal(const RootModel &Program, const Step &Head) {
  const auto ByHandler = [&](const Step &Write) {
    const Step *Watch = Write.Owner->Registration;
    if (!Write.Owner->isHandler() || !Watch->does(Effect::InSignal) ||
        !mayReach(*Watch, Head) || Head.Index < Watch->Index)
      return false;
    return llvm::is_contained(Watch->What->Numbers, SIGTERM) ||
           ((listens(Program) || awaitsInput(Head) ||
             cleansUpAfter(Program, Head)) &&
            !isSetByOwnCallback(Program, Write.where()));
  };
  return !Head.In->Of->Counted && !Head.In->Parent->AnyLoop &&
         llvm::any_of(testedBy(Head.What->Until), [&](const AccessPath *Flag) {
           return Program.steps().find(Flag, EventKind::Write, ByHandler);
         });
}

const Step *findDaemonCall(const RootModel &Program) {
  const EntryPointTable &Steps = Program.steps();
  // A child that calls setsid() may only be about to run another program.
  const auto RunsOtherProgram = [&](const Step &Call) {
    return Steps.findAnywhere(Effect::Exec, [&](const Step &S) {
      return mayReach(Call, S) && !S.isConditional(&Call);
    });
  };
  return Steps.findAnywhere(Effect::Daemon, [&](const Step &S) {
    return S.Owner == &Program.last() && !S.In->isDeferred() &&
           !S.In->AnyLoop && !RunsOtherProgram(S);
  });
}

/// A program that detaches from its terminal is a service, even if an error or
/// the loss of its inputs can end it. It runs in a library's event loop, or
/// else in the largest of its own loops that wait for input.
static const Step *findRunOfDaemon(const RootModel &Program) {
  const Step *Detach = findDaemonCall(Program);
  if (!Detach)
    return nullptr;
  const Step *Run = nullptr;
  const auto SizeOf = [](const Step &S) { return S.In->End - S.In->Begin; };
  for (const Step &S : llvm::drop_begin(Program.last().Steps, Detach->Index)) {
    if (S.In->isDeferred() || S.In->AtExit || S.isGuessed())
      continue;
    if (S.does(Effect::Block | Effect::Serve) &&
        !S.does(Effect::Timed | Effect::Once) && !S.In->AnyLoop &&
        S.What->Resource && S.What->Resource->Kind == ResourceKind::Loop &&
        mayReach(*Detach, S))
      return &S;
    if (S.does(EventKind::Loop) && !S.In->Of->Counted &&
        !S.In->Parent->AnyLoop && awaitsInput(S) && mayReach(*Detach, S) &&
        (!Run || SizeOf(S) > SizeOf(*Run)))
      Run = &S;
  }
  return Run;
}

/// Whether the project's own code acts, or a library is called, after \p From.
static bool isFollowedByWork(const Step &From, size_t Begin) {
  return llvm::any_of(
      llvm::drop_begin(From.Owner->Steps, Begin), [&](const Step &S) {
        return S.does(EventKind::Unseen | Effect::Close | Effect::Stop |
                      Effect::Wait) &&
               !S.isByDestructor() && !S.In->AtExit && mayReach(From, S);
      });
}

/// The step at which main stays while the loop at \p Head runs: the loop
/// itself, or the join of its thread.
static const Step *findStayFor(const RootModel &Program, const Step &Head) {
  if (Head.Owner == &Program.last())
    return &Head;
  const Resource *Thread = Program.runnerOf(*Head.Owner);
  if (!Thread || !Thread->hasOwnThread())
    return nullptr;
  // A thread that main tells to stop does not keep it running.
  const auto IsWrittenByMain = [&](const Step &Join) {
    return llvm::any_of(Head.Owner->Steps, [&](const Step &Read) {
      return Read.does(EventKind::Read) && Head.In->contains(Read) &&
             isFlag(Program, Read.where()) &&
             Program.steps().find(Read.where(), EventKind::Write,
                                  [&](const Step &Write) {
                                    return mayReach(Thread->start(), Write) &&
                                           mayReach(Write, Join);
                                  });
    });
  };
  return Program.steps().find(
      Thread->Handle, Effect::Wait, [&](const Step &Join) {
        return Join.Owner == &Program.last() && !Join.In->AtExit &&
               !Join.In->isDeferred() && !IsWrittenByMain(Join);
      });
}

/// Whether \p Handler does the program's clean-up itself, or has exit() do it.
static bool cleansUpAndExits(const RootModel &Program,
                             const EntryPoint &Handler) {
  const auto Does = [&](Activity Wanted) {
    return llvm::any_of(Handler.Steps, [&](const Step &S) {
      return S.does(Wanted) && !S.does(Effect::Abort);
    });
  };
  return Does(Effect::Close) ||
         (Does(Effect::Exit) &&
          Program.steps().findAnywhere(Effect::AtExit, anyStep));
}

/// Finds a call of pause() that SIGINT ends, and that clean-up follows.
static const Step *findInterruptiblePause(const RootModel &Program) {
  const EntryPointTable &Steps = Program.steps();
  return Steps.findAnywhere(Effect::Checkpoint, [&](const Step &Pause) {
    const auto CatchesInterrupt = [&](const Step &Watch) {
      const EntryPoint *Handler = Steps.callbackOf(Watch);
      return Handler && Handler->Root->HasCallback &&
             llvm::is_contained(Watch.What->Numbers, SIGINT) &&
             mayReach(Watch, Pause);
    };
    return Pause.does(Effect::Serve) && !Pause.In->isDeferred() &&
           Steps.findAnywhere(Effect::InSignal, CatchesInterrupt) &&
           isFollowedByWork(Pause, Pause.Index + 1);
  });
}

/// A program shows that it means to end in order by a SIGINT handler that leads
/// to clean-up. It runs in a loop that idles: it sleeps, or waits for input.
static const Step *findInterruptibleLoop(const RootModel &Program) {
  const EntryPointTable &Steps = Program.steps();
  const auto IsEndedInOrderBy = [&](const Step &Head, const Step &Stay,
                                    const EntryPoint &Handler) {
    const auto IsReadInLoop = [&](const Step &Write) {
      return Write.does(EventKind::Write) &&
             !isSetByOwnCallback(Program, Write.where()) &&
             Steps.find(Write.where(), EventKind::Read, [&](const Step &Read) {
               return Head.In->contains(Read);
             });
    };
    if (llvm::any_of(Handler.Steps, IsReadInLoop))
      return isFollowedByWork(Stay,
                              &Stay == &Head ? Head.In->End : Stay.Index + 1);
    return hasNoExit(Head) && cleansUpAndExits(Program, Handler);
  };
  const auto IsInterruptible = [&](const Step &Head) {
    if (Head.In->isDeferred() || Head.In->Of->Counted ||
        Head.In->Parent->AnyLoop ||
        dependsOn(Head.What->Until, Condition::Counter) ||
        (!sleeps(Head) && !awaitsInput(Head) && !hasNoExit(Head)))
      return false;
    const Step *Stay = findStayFor(Program, Head);
    return Stay && Steps.findAnywhere(Effect::InSignal, [&](const Step &Watch) {
      const EntryPoint *Handler = Steps.callbackOf(Watch);
      return Handler && llvm::is_contained(Watch.What->Numbers, SIGINT) &&
             mayReach(Watch, *Stay) && IsEndedInOrderBy(Head, *Stay, *Handler);
    });
  };
  const Step *Head = Steps.findAnywhere(EventKind::Loop, [&](const Step &S) {
    return S.Owner == &Program.last() && IsInterruptible(S);
  });
  if (!Head)
    Head = Steps.findAnywhere(EventKind::Loop, IsInterruptible);
  return Head ? findStayFor(Program, *Head) : nullptr;
}

const Step *findBlockingPoint(const RootModel &Program) {
  const EntryPointTable &Steps = Program.steps();
  const bool HasResources =
      llvm::any_of(Program.resources(),
                   [](const Resource &R) { return R.isWorkOrClient(); });
  if (const Step *Found = HasResources ? findEndlessStep(Program) : nullptr)
    return Found;
  if (const Step *Found =
          Steps.findAnywhere(EventKind::Loop, [&](const Step &Head) {
            return Head.Owner == &Program.last() && !Head.In->isDeferred() &&
                   isEndedBySignal(Program, Head) &&
                   (HasResources || cleansUpAfter(Program, Head));
          }))
    return Found;
  if (const Step *Found = findRunOfDaemon(Program))
    return Found;
  if (const Step *Found = findInterruptibleLoop(Program))
    return Found;
  if (const Step *Found = findInterruptiblePause(Program))
    return Found;
  // If the body of an application object's run method is unseen, its name is
  // evidence enough.
  return Steps.findAnywhere(EventKind::OfferHook, [&](const Step &Run) {
    return Steps.findAnywhere(EventKind::Unseen, [&](const Step &S) {
      return S.What->At == Run.What->At;
    });
  });
}

/// Whether a signal lets main continue past \p Run, rather than only exit.
static bool canGoOn(const RootModel &Program, const Step &Run) {
  ConditionSolver OnSignal(Program, anyStep);
  if (Run.does(EventKind::Loop))
    return OnSignal.canBecome(Run.What->Until, true);
  const auto CanEnd = [&](const Resource *Joined) {
    return Joined->is(ResourceKind::Thread) &&
           !Joined->findInBody(
               [&](const Step &Head) { return OnSignal.isEndless(Head); });
  };
  return !Run.does(Effect::Wait) ||
         llvm::any_of(Program.resourcesAt(Run.where()), CanEnd);
}

void findRun(RootModel &Program) {
  const Step *Run = Program.Run = findBlockingPoint(Program);
  if (!Run)
    return;
  const Verdict OnSignal = followTermination(Program, *Run);
  const auto *Fault = faultIn<MissingHook>(OnSignal);
  const bool ReachesEnd =
      std::holds_alternative<Proof>(OnSignal) ||
      (Fault && Fault->Kind == MissingHook::LoopIgnoresFlag) ||
      endsOnInterrupt(Program, *Run);
  if (ReachesEnd && canGoOn(Program, *Run))
    Program.OrderlyRun = Run;
}

} // namespace lifecycle
