#include "analyses/Audit.h"
#include "analyses/EndObligations.h"
#include "analyses/HandlerSafety.h"
#include "analyses/PartObligation.h"
#include "analyses/PathObligations.h"
#include "analyses/Reentry.h"
#include "analyses/Service.h"
#include "relations/Shutdown.h"

namespace lifecycle {

PlaceSet causesOfHangs(const Ledger &Book) {
  PlaceSet Causes;
  for (const auto &[Owed, Found] : Book.faults<Hang>()) {
    if (Found.Kind == Hang::KeptBusy)
      Causes.insert(Found.Cause->where());
    else if (Found.Kind == Hang::NeverWoken)
      Causes.insert(Found.Stuck->where());
  }
  return Causes;
}

static void auditEnds(const SubjectModel &Model, Ledger &Book) {
  PlaceSet Faulty = causesOfHangs(Book);
  // What SIGTERM leaves open, for want of a hook, is the hook's fault.
  const bool LacksHook = !Book.faults<MissingHook>().empty();
  for (const Resource &R : Model.resources()) {
    if (R.isWorkOrClient() && !R.StartedBy) {
      const Verdict Ended = judgeEnded(Model, R);
      const bool IsKnown = isFault(Ended) && (!Faulty.insert(R.Handle) ||
                                              (LacksHook && !R.hasOwnThread()));
      Book.add(Obligation::Ended, R, IsKnown ? Excuse::OtherFault : Ended);
    }
  }
}

/// Whether a signal lets main go on from \p Run, and not only exit.
static bool canGoOn(const SubjectModel &Program, const Step &Run) {
  return Run.does(Deed::Loop) ? ConditionSolver(Program, anyStep)
                                    .canBecome(Run.What->Until, true)
                              : !Run.does(Effect::Wait);
}

void auditRun(SubjectModel &Program, Ledger &Book) {
  const Step *Run = Program.Run = findBlockingPoint(Program);
  const Verdict Hooked =
      Run ? followTermination(Program, *Run) : Excuse::NoService;
  Book.add(Obligation::Hooked, nullptr, Hooked);
  if (Run &&
      (std::holds_alternative<Proof>(Hooked) ||
       endsOnInterrupt(Program, *Run)) &&
      canGoOn(Program, *Run))
    Program.OrderlyRun = Run;
}

void auditEndsAndPaths(const SubjectModel &Model, Contracts &Terms,
                       Ledger &Book) {
  if (reachesShutdown(Model)) {
    auditEnds(Model, Book);
    auditParts(Model, Terms, Book);
    auditPaths(Model, Book);
    for (const Resource &Client : Model.resources())
      auditReentry(Model, Client, Book);
  }
  if (Model.Judged.hasHandlers())
    auditHandlers(Model, Book);
}

} // namespace lifecycle
