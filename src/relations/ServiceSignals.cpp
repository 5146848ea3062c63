// Follows SIGTERM from its registration to what receives it.
#include "relations/Service.h"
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

bool isInPlace(const Step &S, const Step &Blocks) {
  // Where a daemon's run is not known, any step may come before it.
  if (Blocks.does(Effect::Daemon))
    return true;
  const Step &Own = inMain(S);
  // If two branches both block, Blocks is only the first of them.
  return Own.Index <= Blocks.Index || !mayReach(Blocks, Own) ||
         (Blocks.does(EventKind::Loop) && Blocks.In->contains(Own)) ||
         Blocks.isConditional(&Own);
}

/// An unblocked signal kills the process before \p Await receives it.
static Verdict judgeMask(const RootModel &Program, const Step &Await,
                         const Step &Blocks) {
  const EntryPointTable &Steps = Program.steps();
  const auto MayCover = [&](const Step &Mask) {
    return !Steps.find(Mask.where(), Effect::WatchSignal, anyStep) ||
           Steps.find(Mask.where(), Effect::WatchSignal, [&](const Step &Add) {
             return watchesTermination(Add) &&
                    (!dominates(Mask, Add) || mayReach(Add, Mask));
           });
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
