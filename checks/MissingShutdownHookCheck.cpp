#include "checks/MissingShutdownHookCheck.h"
#include "analyses/Service.h"
#include "fix/Fixes.h"

namespace lifecycle {

namespace {
struct Wording {
  StringRef Fault;
  StringRef AtEvidence;
};
} // namespace

static Wording wordingOf(SignalPath::Form Kind) {
  switch (Kind) {
  case SignalPath::Orderly:
  case SignalPath::Unseen:
  case SignalPath::NoHandler:
    break;
  case SignalPath::OtherSignalsOnly:
    return {"handles only SIGINT, not SIGTERM",
            "SIGINT is handled here; handle SIGTERM in the same way"};
  case SignalPath::TooLate:
    return {"handles SIGTERM only after the run has ended",
            "the handler is installed here; move this before the run"};
  case SignalPath::NeverAwaited:
    return {"never waits for the SIGTERM that it asks for",
            "SIGTERM is added here, and nothing waits for it"};
  case SignalPath::OnlyExits:
    return {"exits on SIGTERM without shutting it down",
            "the handler exits here, which skips the locals of 'main'"};
  case SignalPath::NoEffect:
    return {"its SIGTERM handler does nothing that ends it",
            "nothing acts on what the handler does here"};
  case SignalPath::HooksNotEnabled:
    return {"never enables its shutdown hooks",
            "enable the application's shutdown hooks before this call"};
  }
  return {"never handles SIGTERM", ""};
}

void checkMissingShutdownHook(const SubjectModel &Model, Reporter &Out) {
  const Step *Blocks = findBlockingPoint(Model);
  if (!Blocks)
    return;
  const SignalPath Path = followTermination(Model, *Blocks);
  if (Path.Kind == SignalPath::Orderly || Path.Kind == SignalPath::Unseen)
    return;

  const Wording Words = wordingOf(Path.Kind);
  Finding &Found = Out.report(Model.last().At,
                              "'main' runs a service but " + Words.Fault.str());
  Found.Edits = addHook(Model, Path, *Blocks, Out.TextOf);
  if (Path.Evidence)
    Found.note(Path.Evidence->What->At, Words.AtEvidence.str());
  if (Blocks != Path.Evidence)
    Found.note(Blocks->What->At, "it runs here until it is told to end");
  for (const Resource &R : Model.resources()) {
    if (R.Type->isWork() || R.is(ResourceKind::Client)) {
      Found.note(R.start().What->At,
                 "SIGTERM cuts off the " + R.Type->Name + " that starts here");
      break;
    }
  }
}

} // namespace lifecycle
