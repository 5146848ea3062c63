#include "checks/MissingWaitCheck.h"
#include "fix/Fixes.h"
#include "model/Ending.h"

namespace lifecycle {

void checkMissingWait(const Lifecycle &Life, Reporter &Out) {
  for (const Resource &R : Life.resources()) {
    if (!R.hasOwnThread() || !isSubjectsToEnd(Life, R))
      continue;
    const Ending End(Life, R, Ending::extentFor(Life, R));
    if (End.isAwaited() || End.unseen() || !End.needsWait())
      continue;

    // A launcher that is not awaited is the one fault.
    if (R.Launcher && R.Launcher->hasOwnThread() &&
        R.Launcher->Type->canBeAwaited() &&
        !Ending(Life, *R.Launcher).isAwaited())
      continue;

    const Step *Fault = End.stop();
    StringRef What = " is told to stop but never awaited";
    if (End.detach()) {
      Fault = End.detach();
      What = " is detached while it still uses the object";
    } else if (!R.Handle->inSubject()) {
      Fault = &R.start();
      What = " uses the object, but its handle is dropped and never awaited";
    } else if (R.Launcher) {
      What = " may still be in flight here, and is never awaited";
    }
    // Work that is not even told to stop is a missing stop.
    if (!Fault)
      continue;

    Finding &Found =
        Out.report(Fault->site(), describe(R) + What.str(), R.start());
    if (Fault == End.stop())
      Found.Edits = addWait(Life, R, *Fault, Out.TextOf);
    if (R.start().site() != Fault->site())
      Found.note(R.start().site(),
                 R.Launcher ? describe(*R.Launcher) + " starts it here"
                            : "it is started here");
    if (const Step *Use = findUseOfSubject(Life, R); Use && !R.Launcher)
      Found.note(Use->site(), "it uses " + quoted(Use->where()) + " here");
    if (Fault->Owner->isShutdown() && Fault->Owner->At != Life.subject()->At)
      Found.note(Fault->Owner->At,
                 "wait for it before " + describe(*Fault->Owner) + " returns");
  }
}

} // namespace lifecycle
