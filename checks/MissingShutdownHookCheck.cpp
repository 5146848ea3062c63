#include "checks/MissingShutdownHookCheck.h"
#include "fix/Fixes.h"

namespace lifecycle {

void findMissingHook(const RootModel &Model, ResultTable &Results) {
  if (!Model.Analyzed.isProgram())
    return;
  const Step *Run = Model.Run ? Model.Run : findDaemonCall(Model);
  Results.add(Obligation::Hooked, nullptr,
              Run ? followTermination(Model, *Run) : Excuse::NoService);
}

static StringRef shapeOf(MissingHook::Form Kind) {
  static constexpr llvm::StringLiteral Shapes[] = {"no-handler",
                                                   "sigint-only",
                                                   "handler-too-late",
                                                   "only-on-terminal",
                                                   "never-awaited",
                                                   "not-blocked",
                                                   "blocked-too-late",
                                                   "call-restarts",
                                                   "loop-ignores-flag",
                                                   "handler-only-exits",
                                                   "handler-without-effect",
                                                   "hooks-not-enabled"};
  static_assert(std::size(Shapes) == MissingHook::HooksNotEnabled + 1);
  return Shapes[Kind];
}

namespace {
struct HookWording {
  StringRef Fault;
  StringRef AtEvidence;
};
} // namespace

static HookWording wordingOf(MissingHook::Form Kind) {
  switch (Kind) {
  case MissingHook::NoHandler:
    break;
  case MissingHook::OtherSignalsOnly:
    return {"handles only SIGINT, not SIGTERM",
            "SIGINT is handled here; handle SIGTERM in the same way"};
  case MissingHook::TooLate:
    return {"handles SIGTERM only after the run has ended",
            "the handler is installed here; move this before the run"};
  case MissingHook::OnlyOnTerminal:
    return {"handles SIGTERM only when it has a terminal",
            "a service manager gives it none; install this in any case"};
  case MissingHook::NeverAwaited:
    return {"never waits for the SIGTERM that it asks for",
            "SIGTERM is added here, and nothing waits for it"};
  case MissingHook::NotBlocked:
    return {"waits for a SIGTERM that it has not blocked",
            "the signal kills the process before this gets it; block it first"};
  case MissingHook::BlockedTooLate:
    return {"blocks SIGTERM only after it has started a thread",
            "this thread does not block it, so the signal kills the process"};
  case MissingHook::CallRestarts:
    return {"stays blocked after its SIGTERM handler has run",
            "this call is restarted, so the loop does not see the flag"};
  case MissingHook::LoopIgnoresFlag:
    return {"has a loop that does not notice SIGTERM",
            "this loop waits with no limit; test the handler's flag in it"};
  case MissingHook::OnlyExits:
    return {"exits on SIGTERM without shutting it down",
            "the handler exits here, which skips the locals of 'main'"};
  case MissingHook::NoEffect:
    return {"its SIGTERM handler does nothing that ends it",
            "nothing acts on what the handler does here"};
  case MissingHook::HooksNotEnabled:
    return {"never enables its shutdown hooks",
            "enable the application's shutdown hooks before this call"};
  }
  return {"never handles SIGTERM", ""};
}

/// Whether \p Program may be a tool such as an echo server or a viewer: it is
/// not a daemon, runs no framework's server, has no threads, and opens
/// everything in main's own file.
static bool isSmall(const RootModel &Program) {
  const auto IsPlain = [&](const Resource &R) {
    return !R.hasOwnThread() && !R.start().does(Effect::Serve) &&
           R.start().What->At.File == Program.Analyzed.At.File;
  };
  return !findDaemonCall(Program) && llvm::all_of(Program.resources(), IsPlain);
}

void checkMissingShutdownHook(const RootModel &Model,
                              const ResultTable &Results, Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<MissingHook>()) {
    const HookWording Words = wordingOf(Fault.Kind);
    Finding &Found = Out.report(
        Model.Analyzed.At, "'main' runs a service but " + Words.Fault.str());
    Found.Shape = shapeOf(Fault.Kind);
    if (isSmall(Model))
      Out.happensIfDeployed();
    Found.Edits = addHook(Model, Fault, Out.TextOf);
    if (Fault.Evidence)
      Found.note(Fault.Evidence->What->At, Words.AtEvidence.str());
    if (Fault.Blocks != Fault.Evidence)
      Found.note(Fault.Blocks->What->At,
                 Fault.Blocks->does(Effect::Daemon)
                     ? "it becomes a daemon here"
                     : "it runs here until it is told to end");
    const auto First = llvm::find_if(Model.resources(), [](const Resource &R) {
      return R.isWorkOrClient();
    });
    if (First != Model.resources().end())
      Found.note(First->start().What->At, "SIGTERM cuts off the " +
                                              First->Type->Name +
                                              " that starts here");
  }
}

} // namespace lifecycle
