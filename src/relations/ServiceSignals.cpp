#include "graph/BlockBuilder.h"
#include "program/Roots.h"
#include "relations/Service.h"
#include "support/Paths.h"
#include <csignal>

namespace lifecycle {

static bool needsTerminal(const Condition *Test) {
  return Test->Kind == Condition::OnTerminal ||
         (Test->Kind == Condition::All &&
          llvm::any_of(Test->Parts, needsTerminal));
}

static bool watchesTermination(const Step &Watch) {
  return Watch.What->Numbers.empty() ||
         llvm::is_contained(Watch.What->Numbers, SIGTERM);
}

/// The step of main that leads to \p S.
static const Step &inMain(const Step &S) {
  return S.Owner->Registration ? inMain(*S.Owner->Registration) : S;
}

static bool isInPlace(const Step &S, const Step &Blocks) {
  // Where a daemon's run is not known, any step may come before it.
  if (Blocks.does(Effect::Daemon))
    return true;
  const Step &Own = inMain(S);
  // If two branches both block, Blocks is only the first of them.
  return Own.Index <= Blocks.Index || !mayReach(Blocks, Own) ||
         (Blocks.does(EventKind::Loop) && Blocks.In->contains(Own)) ||
         Blocks.isConditional(&Own);
}

/// Whether \p Run goes on until a handler sets a flag that no other file can
/// name. No handler in another file could end it.
static bool endsByPrivateFlag(const RootModel &Program, const Step &Run) {
  const auto IsSetByHandler = [&](const AccessPath *Flag) {
    const Function *Global = Flag->topMember()->Definition;
    return Global && isHiddenGlobal(Program.Index, *Global) &&
           Program.steps().find(
               Flag, EventKind::Write,
               [](const Step &Write) { return Write.Owner->isHandler(); }) &&
           !doubtAbout(Program, *Flag, Action::Write, anyStep,
                       Suspects::Holders);
  };
  const AccessPathSet Tested = testedBy(Run.What->Until);
  return Run.does(EventKind::Loop) && !Tested.empty() &&
         llvm::all_of(Tested, IsSetByHandler);
}

/// Whether \p Run is a loop with no exit, while resources are running that only
/// a return to main would end. No handler could cause that return.
static bool strandsLocals(const RootModel &Program, const Step &Run) {
  const Condition *Exit = Run.does(EventKind::Loop) ? Run.What->Until : nullptr;
  return Exit && Exit->Kind == Condition::Fixed && !Exit->Truth &&
         !Run.In->Of->Caught &&
         llvm::any_of(Program.resources(), [](const Resource &R) {
           return R.isWorkOrClient() && !R.Handle->isStatic() &&
                  R.Handle->origin() != AccessPath::External;
         });
}

/// Whether any of the program's resources can escape through \p Call.
static bool reachesResource(const RootModel &Program, const Step &Call) {
  const auto HoldsCall = [&](const StepList *Escapes) {
    return llvm::any_of(*Escapes, [&](const Step *Escape) {
      return Escape->What->At == Call.What->At;
    });
  };
  return llvm::any_of(Program.resources(), [&](const Resource &R) {
    return llvm::any_of(Program.escapesToward(*R.Handle), HoldsCall);
  });
}

/// Whether main exits, or replaces any other handler with its own, between
/// \p Call and the run loop.
static bool isWithoutEffect(const RootModel &Program, const Step &Call,
                            const Step &Blocks) {
  if (Call.Owner != Blocks.Owner || Call.Index > Blocks.Index ||
      Call.In->isDeferred())
    return false;
  const auto Overrules = [&](const Step &S) {
    if (S.does(Effect::Exit))
      return S.In == Call.In && S.Guard == Call.Guard && mayReach(Call, S) &&
             !S.In->contains(Blocks);
    return llvm::is_contained(S.What->Numbers, SIGTERM) && mayReach(Call, S) &&
           dominates(S, Blocks);
  };
  return !mayReach(Call, Blocks) ||
         Program.steps().findAnywhere(Effect::Exit | Effect::InSignal,
                                      Overrules);
}

/// Whether visible code handles both SIGINT and SIGQUIT. That is
/// where the program sets up its signals, and a handler for SIGTERM would be.
static bool setsUpSignalsVisibly(const RootModel &Program) {
  const auto Handles = [&](int Signal) {
    return Program.steps().findAnywhere(Effect::InSignal, [&](const Step &S) {
      const EntryPoint *Handler = Program.steps().callbackOf(S);
      return llvm::is_contained(S.What->Numbers, Signal) && Handler &&
             Handler->Root->HasCallback;
    });
  };
  return Handles(SIGINT) && Handles(SIGQUIT);
}

/// Finds a call before the run loop whose unseen body might install a handler.
static const Step *findUnseenHook(const RootModel &Program,
                                  const Step &Blocks) {
  const ProgramIndex &Index = Program.Index;
  const auto IsApplication = [&](const Type *T) {
    const Type *Content = Index.Libraries.content(T);
    return Index.declaresMethod(Content ? Content : T,
                                Index.Libraries.words().Hooks);
  };
  if (Index.Options.Strict)
    return nullptr;
  const bool EndsPrivately =
      endsByPrivateFlag(Program, Blocks) || setsUpSignalsVisibly(Program);
  const bool StrandsLocals = strandsLocals(Program, Blocks);

  return Program.steps().findAnywhere(
      EventKind::Unseen | EventKind::MayHook, [&](const Step &S) {
        const Callee &Call = *S.What->Call;
        const bool InRun =
            Blocks.does(EventKind::Loop) && Blocks.In->contains(S);
        const bool InWork =
            S.Owner->Kind == EntryPoint::Callback &&
            (S.In->Loop || !S.Owner->Registration->What->Resource ||
             S.Owner->Registration->What->Resource->Runs != RunsOn::OwnThread);
        // On an unknown type, a call may be any method of its name.
        const bool IsHarmless =
            (!Call.Target || Call.IsPure) && Call.IsMethod && !Call.InLibrary &&
            !Index.mayHookByName(Call.Name) &&
            !containsWord(Call.Name, Index.Libraries.words().MayHook);
        const bool CannotEndRun =
            EndsPrivately || (StrandsLocals && !reachesResource(Program, S));
        const bool IsRuledOut =
            Call.IsConst ||
            (Call.InLibrary && !Call.IsVirtual &&
             !S.does(EventKind::MayHook)) ||
            isWithoutEffect(Program, S, Blocks) ||
            (S.What->HasModRef && !Index.mayHook(Call)) ||
            (CannotEndRun && !containsWord(Call.QualifiedName,
                                           Index.Libraries.words().MayHook));
        return !S.In->AtExit && isInPlace(S, Blocks) && !IsRuledOut && !InRun &&
               !InWork && !S.In->isHanded() && !IsHarmless &&
               !IsApplication(Call.Receiver) && !IsApplication(Call.Result) &&
               !(Index.isPlain(Call) || !Index.rulesFor(Call).empty());
      });
}

/// Whether anything other than \p Handler reads \p Flag.
static bool isRead(const RootModel &Program, const AccessPath *Flag,
                   const EntryPoint &Handler) {
  const EntryPointTable &Steps = Program.steps();
  const auto Elsewhere = [&](const Step &S) {
    const Step *From = S.Owner->Registration;
    return S.Owner != &Handler && !(From && From->does(Effect::WatchSignal));
  };
  // Incrementing a variable does not count as testing it.
  const auto Looks = [&](const Step &S) {
    const auto &All = S.Owner->Steps;
    const Step *Next = S.Index + 1 < All.size() ? &All[S.Index + 1] : nullptr;
    return Elsewhere(S) &&
           !(Next && Next->does(EventKind::Write) && Next->where() == Flag &&
             Next->In == S.In && Next->What->Numbers.empty());
  };
  if (Steps.find(Flag, EventKind::Read | EventKind::Use, Looks) ||
      Steps.findAnywhere(EventKind::Unseen, anyStep))
    return true;
  return llvm::any_of(Steps.all(), [&](const EntryPoint &T) {
    return llvm::any_of(T.Steps, [&](const Step &S) {
      return !Flag->isStatic() && Elsewhere(S) && S.What->Until &&
             testedBy(S.What->Until).contains(Flag);
    });
  });
}

/// exit() runs the destructors of globals and the atexit() handlers, but not
/// the destructors of main's locals.
static bool exitCleansUp(const RootModel &Program, const Step &Exit) {
  return !Exit.does(Effect::Abort) &&
         (Program.steps().findAnywhere(Effect::AtExit, anyStep) ||
          llvm::all_of(Program.resources(), [&](const Resource &R) {
            const Type *Of = R.Handle->topMember()->Declared;
            return R.Handle->isStatic() && Of && !Of->TriviallyDestructible;
          }));
}

/// Whether \p Use is of a string that is only printed, which wakes nothing.
static bool isText(const Step &Use) {
  const Type *Of = Use.does(EventKind::Use) ? Use.where()->Declared : nullptr;
  return Of && (Of->Shape == Type::Array || Of->Shape == Type::Pointer) &&
         Of->argument(0) && Of->argument(0)->Shape == Type::Scalar &&
         Use.where()->Children.empty() && Use.where()->Initial == 1;
}

/// Finds a wait for connections in \p Run that restarts after \p Handler, so
/// that the loop never gets to test its flag.
static const Step *findRestartedCall(const RootModel &Program,
                                     const EntryPoint &Handler,
                                     const Step &Run) {
  const EntryPointTable &Steps = Program.steps();
  const auto IsOfHandler = [&](const Step &S) {
    return S.What->At == Handler.Registration->What->At;
  };
  if (!Steps.findAnywhere(Effect::Restarts, IsOfHandler) ||
      !Run.does(EventKind::Loop) ||
      Steps.findAnywhere(Effect::Unblock | EventKind::Unseen, anyStep) ||
      Steps.findAnywhere(Effect::Wake, [](const Step &S) {
        return S.Owner->Kind == EntryPoint::Callback;
      }))
    return nullptr;
  return Steps.findAnywhere(Effect::Block, [&](const Step &S) {
    return S.In->Loop == Run.In && !S.In->isDeferred() &&
           !S.isConditional(&Run) && !S.does(Effect::Timed | Effect::Start) &&
           S.What->Resource && S.What->Resource->Kind == ResourceKind::Server;
  });
}

/// Finds a loop of main that waits for something outside with no limit, once
/// \p Handler is installed, and that reads nothing which the handler writes.
static const Step *findLoopIgnoring(const RootModel &Program,
                                    const EntryPoint &Handler,
                                    const Step &Run) {
  const EntryPointTable &Steps = Program.steps();
  return Steps.findAnywhere(EventKind::Loop, [&](const Step &Head) {
    // Another thread may read the flag, and end the program from there.
    const auto InLoop = [&](const Step &S) {
      return Head.In->contains(S) || Program.runnerOf(*S.Owner);
    };
    const auto IsNoticed = [&](const Step &Write) {
      return Write.does(EventKind::Write) &&
             Steps.find(Write.where(), EventKind::Read | EventKind::Use,
                        InLoop);
    };
    const auto Accepts = [&](const Step &S) {
      return S.In->Loop == Head.In && S.What->Resource &&
             S.What->Resource->Kind == ResourceKind::Server;
    };
    const Condition *Exit = Head.What->Until;
    if (Head.Owner != &Program.last() || Head.In->isDeferred() ||
        Head.In->AtExit || Head.In->Of->Counted || Head.isGuessed() ||
        !repeatsUntilLeft(*Head.In->Of) || dependsOn(Exit, Condition::Counter))
      return false;
    return mayReach(*Handler.Registration, Head) && Head.Index <= Run.In->End &&
           (sleeps(Head) || Steps.findAnywhere(Effect::Block, Accepts)) &&
           llvm::none_of(Handler.Steps, IsNoticed);
  });
}

/// An unblocked signal kills the process before \p Await receives it.
static Verdict judgeMask(const RootModel &Program, const Step &Await,
                         const Step &Blocks) {
  const EntryPointTable &Steps = Program.steps();
  const auto MayCover = [&](const Step &Mask) {
    return !Steps.find(Mask.where(), Effect::WatchSignal, anyStep) ||
           Steps.find(Mask.where(), Effect::WatchSignal, watchesTermination);
  };
  StepList Masks;
  Steps.findAnywhere(Effect::Mask, [&](const Step &S) {
    if (MayCover(S))
      Masks.push_back(&S);
    return false;
  });
  if (Masks.empty())
    return MissingHook{MissingHook::NotBlocked, &Await, &Blocks};
  // A thread that is blocked in the wait itself is offered the signal first.
  if (Await.does(Effect::Serve | Effect::Block) || Masks.size() > 1)
    return Proof{};
  for (const Resource &R : Program.resources())
    if (R.is(ResourceKind::Thread) && mayReach(R.start(), *Masks.front()) &&
        recurs(Program, R))
      return MissingHook{MissingHook::BlockedTooLate, &R.start(), &Blocks};
  return Proof{};
}

/// Whether \p Run joins a thread whose loop has no exit, whatever a handler
/// writes or sends.
static bool hasNoWayOut(const RootModel &Program, const Step &Run) {
  const auto HasNoExit = [](const Step &S) {
    const Condition *Exit = S.does(EventKind::Loop) ? S.What->Until : nullptr;
    return Exit && Exit->Kind == Condition::Fixed && !Exit->Truth &&
           !S.In->Of->Caught && S.guards().empty();
  };
  if (Program.steps().findAnywhere(
          Effect::Exit | EventKind::Unseen | EventKind::Throw, anyStep))
    return false;
  return Run.does(Effect::Wait) &&
         llvm::any_of(Program.resourcesAt(Run.where()), [&](const Resource *R) {
           return R->findInBody(HasNoExit);
         });
}

static Verdict judgeHandler(const RootModel &Program, const EntryPoint &Handler,
                            const Step &Blocks) {
  const Activity Acts = Effect::Stop | Effect::StopAttached | Effect::Request |
                        Effect::Interrupt | Effect::Wake | Effect::Wait |
                        Effect::Close | EventKind::Escape | EventKind::Unseen |
                        EventKind::Throw | Effect::Trigger | EventKind::Use;
  const Step *Flag = nullptr;
  bool FlagIsRead = false;
  for (const Step &S : Handler.Steps) {
    const bool IsInVain = isText(S) || (S.does(EventKind::Use | Effect::Wake) &&
                                        hasNoWayOut(Program, Blocks));
    if (S.does(Acts) && !IsInVain)
      return Proof{};
    if (S.does(EventKind::Write)) {
      Flag = &S;
      FlagIsRead |= isRead(Program, S.where(), Handler);
    }
    if (S.does(Effect::Exit) && exitCleansUp(Program, S))
      return Proof{};
    // Skip a conditional exit, such as one on the second signal.
    if (S.does(Effect::Exit) && S.guards().empty())
      return MissingHook{MissingHook::OnlyExits, &S, &Blocks};
  }
  if (const Step *Call =
          FlagIsRead ? findRestartedCall(Program, Handler, Blocks) : nullptr)
    return MissingHook{MissingHook::CallRestarts, Call, &Blocks};
  if (const Step *Head =
          FlagIsRead ? findLoopIgnoring(Program, Handler, Blocks) : nullptr)
    return MissingHook{MissingHook::LoopIgnoresFlag, Head, &Blocks};
  // Any handler makes a lone pause() return.
  if (FlagIsRead || (Blocks.does(Effect::Checkpoint) && !Blocks.In->Loop))
    return Proof{};
  return MissingHook{MissingHook::NoEffect, Flag ? Flag : Handler.Registration,
                     &Blocks};
}

static Verdict followWatch(const RootModel &Program, const Step &Watch,
                           const Step &Blocks) {
  const EntryPointTable &Steps = Program.steps();
  StepList Awaits{&Watch};
  if (!Watch.does(Effect::AwaitSignal))
    Awaits = Steps.findAll(Watch.where(),
                           Effect::AwaitSignal | EventKind::Escape, anyStep);
  if (Awaits.empty())
    return MissingHook{MissingHook::NeverAwaited, &Watch, &Blocks};
  Verdict Result = MissingHook{MissingHook::TooLate, &Watch, &Blocks};
  for (const Step *Await : Awaits) {
    if (!isInPlace(*Await, Blocks))
      continue;
    if (Await->does(Effect::NeedsMask))
      return judgeMask(Program, *Await, Blocks);
    const EntryPoint *Handler =
        Steps.callbackOf(Await->What->Body ? *Await : Watch);
    if (!Handler || !Handler->Root->HasCallback)
      return Proof{};
    Result = judgeHandler(Program, *Handler, Blocks);
    if (!isFault(Result))
      break;
  }
  return Result;
}

bool endsInOrder(const RootModel &Program, const Step &Watch,
                 const Step &Blocks) {
  return !isFault(followWatch(Program, Watch, Blocks));
}

bool endsOnInterrupt(const RootModel &Program, const Step &Blocks) {
  return Program.steps().findAnywhere(
      Effect::WatchSignal, [&](const Step &Watch) {
        const EntryPoint *Handler = Program.steps().callbackOf(Watch);
        return llvm::is_contained(Watch.What->Numbers, SIGINT) &&
               (!Handler || Handler->Root->HasCallback) &&
               endsInOrder(Program, Watch, Blocks);
      });
}

/// Whether \p Watch fills a set that is neither blocked nor awaited, such as
/// the signals to hold back while a handler runs.
static bool fillsUnusedSet(const RootModel &Program, const Step &Watch) {
  return Watch.What->Rule && !Watch.What->Rule->Signal && Watch.where() &&
         !Watch.does(Effect::AwaitSignal) &&
         !Program.steps().find(
             Watch.where(),
             Effect::Mask | Effect::AwaitSignal | EventKind::Escape, anyStep);
}

Verdict followTermination(const RootModel &Program, const Step &Blocks) {
  const EntryPointTable &Steps = Program.steps();
  const auto InPlace = [&](const Step &S) { return isInPlace(S, Blocks); };
  const Step *Hook = Steps.findAnywhere(Effect::Hook, anyStep);
  if (Steps.findAnywhere(Effect::Unhook, InPlace))
    Hook = nullptr;
  if ((Hook && Steps.findAnywhere(Effect::Hook, InPlace)) ||
      (!Program.Index.Options.Strict &&
       Steps.findAnywhere(Effect::Gui, anyStep)))
    return Proof{};

  Verdict Result = MissingHook{MissingHook::NoHandler, nullptr, &Blocks};
  const auto HasHandler = [&] {
    return faultIn<MissingHook>(Result)->Kind != MissingHook::NoHandler;
  };
  if (const Step *Orderly =
          Steps.findAnywhere(Effect::WatchSignal, [&](const Step &Watch) {
            // Ignoring a signal, or restoring its default, installs no handler.
            const EntryPoint *Handler = Steps.callbackOf(Watch);
            if (Watch.does(Effect::AwaitSignal) && Handler &&
                !Handler->Root->HasCallback)
              return false;
            if (fillsUnusedSet(Program, Watch))
              return false;
            if (watchesTermination(Watch) &&
                llvm::any_of(Watch.guards(), needsTerminal))
              Result =
                  MissingHook{MissingHook::OnlyOnTerminal, &Watch, &Blocks};
            else if (watchesTermination(Watch))
              Result = followWatch(Program, Watch, Blocks);
            else if (!HasHandler() &&
                     llvm::is_contained(Watch.What->Numbers, SIGINT))
              Result =
                  MissingHook{MissingHook::OtherSignalsOnly, &Watch, &Blocks};
            return !isFault(Result);
          }))
    return Proof{Orderly};
  if (const Step *Call = findUnseenHook(Program, Blocks))
    return doubtAt(*Call);
  if (HasHandler())
    return Result;
  if (Hook)
    return MissingHook{MissingHook::TooLate, Hook, &Blocks};
  if (const Step *Offer = Steps.findAnywhere(EventKind::OfferHook, anyStep))
    return MissingHook{MissingHook::HooksNotEnabled, Offer, &Blocks};
  return Result;
}

} // namespace lifecycle
