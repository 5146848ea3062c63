#include "checks/MissingWaitCheck.h"
#include "fix/Fixes.h"

namespace lifecycle {

static StringRef whatItUses(const Subject &Judged) {
  if (Judged.isSequence())
    return "the function's variables";
  if (Judged.isClass())
    return "the object";
  return Judged.OfClass ? "the struct" : "the file's variables";
}

static std::string wordingOf(NeverAwaited::Form Kind, const Subject &Judged) {
  switch (Kind) {
  case NeverAwaited::ToldToStop:
    return " is told to stop but never awaited";
  case NeverAwaited::Detached:
    return " is detached while it still uses " + whatItUses(Judged).str();
  case NeverAwaited::Dropped:
    return " uses " + whatItUses(Judged).str() +
           ", but its handle is dropped and never awaited";
  case NeverAwaited::InFlight:
    return " may still be in flight here, and is never awaited";
  }
  llvm_unreachable("unknown kind of missing wait");
}

void checkMissingWait(const SubjectModel &Model, const Ledger &Book,
                      Reporter &Out) {
  for (const auto &[Owed, Fault] : Book.faults<NeverAwaited>()) {
    const Resource &R = *Owed.Of;
    const Step &At = *Fault.At;
    Finding &Found =
        Out.report(At.site(), describe(R) + wordingOf(Fault.Kind, Model.Judged),
                   R.start());
    Found.Edits = addWait(Model, R, Fault, Out.TextOf);
    if (R.start().site() != At.site())
      Found.note(R.start().site(),
                 R.StartedBy ? describe(*R.StartedBy) + " starts it here"
                             : "it is started here");
    if (Fault.Use)
      Found.note(Fault.Use->site(),
                 "it uses " + quoted(Fault.Use->where()) + " here");
    if (At.Owner->isShutdown() && At.Owner->At != Model.Judged.At)
      Found.note(At.Owner->At,
                 "wait for it before " + describe(*At.Owner) + " returns");
  }
}

} // namespace lifecycle
