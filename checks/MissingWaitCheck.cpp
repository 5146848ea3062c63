#include "checks/MissingWaitCheck.h"
#include "analyses/EndAnalysis.h"
#include "fix/Fixes.h"

namespace lifecycle {

void checkMissingWait(const SubjectModel &Model, Reporter &Out) {
  for (const Resource &R : Model.resources()) {
    if (!R.hasOwnThread() || !mustEnd(Model, R))
      continue;
    const EndAnalysis End(Model, R, EndAnalysis::extentFor(Model, R));
    if (End.isAwaited() || End.unseen() || !End.needsWait())
      continue;

    // A launcher that is not awaited is the one fault.
    if (R.StartedBy && R.StartedBy->hasOwnThread() &&
        R.StartedBy->Type->canBeAwaited() &&
        !EndAnalysis(Model, *R.StartedBy).isAwaited())
      continue;

    const Step *Fault = End.stop();
    StringRef What = " is told to stop but never awaited";
    if (End.detach()) {
      Fault = End.detach();
      What = " is detached while it still uses the object";
    } else if (!R.Handle->inSubject()) {
      Fault = &R.start();
      What = " uses the object, but its handle is dropped and never awaited";
    } else if (R.StartedBy) {
      What = " may still be in flight here, and is never awaited";
    }
    // Work that is not even told to stop is a missing stop.
    if (!Fault)
      continue;

    Finding &Found =
        Out.report(Fault->site(), describe(R) + What.str(), R.start());
    if (Fault == End.stop())
      Found.Edits = addWait(Model, R, *Fault, Out.TextOf);
    if (R.start().site() != Fault->site())
      Found.note(R.start().site(),
                 R.StartedBy ? describe(*R.StartedBy) + " starts it here"
                             : "it is started here");
    if (const Step *Use = findUseOfSubject(Model, R); Use && !R.StartedBy)
      Found.note(Use->site(), "it uses " + quoted(Use->where()) + " here");
    if (Fault->Owner->isShutdown() && Fault->Owner->At != Model.subject()->At)
      Found.note(Fault->Owner->At,
                 "wait for it before " + describe(*Fault->Owner) + " returns");
  }
}

} // namespace lifecycle
