// Whether what a signal handler does can end the service.
#include "graph/BlockBuilder.h"
#include "relations/Service.h"

namespace lifecycle {

/// Incrementing a variable does not count as testing it.
static bool onlyIncrements(const Step &Read) {
  const auto &All = Read.Owner->Steps;
  const Step *Next =
      Read.Index + 1 < All.size() ? &All[Read.Index + 1] : nullptr;
  return Next && Next->does(EventKind::Write) &&
         Next->where() == Read.where() && Next->In == Read.In &&
         Next->What->Numbers.empty();
}

/// Whether anything other than \p Handler reads \p Flag.
static bool isRead(const RootModel &Program, const AccessPath *Flag,
                   const EntryPoint &Handler) {
  const EntryPointTable &Steps = Program.steps();
  const auto Elsewhere = [&](const Step &S) {
    const Step *From = S.Owner->Registration;
    return S.Owner != &Handler && !(From && From->does(Effect::WatchSignal));
  };
  const auto Looks = [&](const Step &S) {
    return Elsewhere(S) && !onlyIncrements(S);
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

/// Finds a wait for connections or messages in \p Run that restarts after \p
/// Handler, so that the loop never gets to test its flag.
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
           S.What->Resource &&
           (S.What->Resource->Kind == ResourceKind::Server ||
            (S.What->Rule && S.What->Rule->Identifies && S.where()->IsHandle));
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
      return (Head.In->contains(S) || Program.runnerOf(*S.Owner)) &&
             !onlyIncrements(S);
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

/// Whether \p Run joins a thread whose loop has no exit, whatever a handler
/// writes or sends.
static bool hasNoWayOut(const RootModel &Program, const Step &Run) {
  const auto HasNoExit = [](const Step &S) {
    return hasNoExit(S) && S.guards().empty();
  };
  if (Program.steps().findAnywhere(
          Effect::Exit | EventKind::Unseen | EventKind::Throw, anyStep))
    return false;
  return Run.does(Effect::Wait) &&
         llvm::any_of(Program.resourcesAt(Run.where()), [&](const Resource *R) {
           return R->findInBody(HasNoExit);
         });
}

Verdict judgeHandler(const RootModel &Program, const EntryPoint &Handler,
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

} // namespace lifecycle
