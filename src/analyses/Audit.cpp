#include "analyses/Audit.h"
#include "analyses/ConditionSolver.h"
#include "analyses/Dangling.h"
#include "analyses/EndObligations.h"
#include "analyses/HandlerSafety.h"
#include "analyses/Hang.h"
#include "analyses/PartObligation.h"
#include "analyses/PathObligations.h"
#include "analyses/Reentry.h"
#include "analyses/Service.h"
#include "analyses/Teardown.h"

namespace lifecycle {

/// The places whose missing or early end a hang already accounts for.
static PlaceSet causesOfHangs(const Ledger &Book) {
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
    if (R.isWorkOrClient() && R.hasOwnThread())
      Book.add(Obligation::Awaited, R, judgeAwaited(Model, R));
  }
}

static void auditOrderOf(const SubjectModel &Model, const Resource &Work,
                         PlaceSet &Faulty, Ledger &Book) {
  const auto Ends = findEarlyEnds(Model, Work);
  if (Ends.empty() && Work.canBeJoined())
    Book.add(Obligation::Ordered, Work, Proof{});
  for (const EarlyEnd &Early : Ends) {
    const Verdict Found =
        unlessInDoubt(doubtAboutOrder(Model, Work, *Early.End), Early);
    const bool IsKnown = isFault(Found) && !Faulty.insert(Early.End->where());
    Book.add(Obligation::Ordered, Work, IsKnown ? Excuse::OtherFault : Found);
  }
}

static void auditOrder(const SubjectModel &Model, Ledger &Book) {
  PlaceSet Faulty = causesOfHangs(Book);
  for (const Resource &Work : Model.resources())
    auditOrderOf(Model, Work, Faulty, Book);
  for (const EarlyEnd &Early : findEarlyLibraryEnds(Model))
    if (Faulty.insert(Early.End->where()))
      Book.add(Obligation::Ordered, Early.End, Early);
  // A close under work is in the wrong phase too, but is one fault.
  if (!Model.Index.Options.Strict || !Book.faults<EarlyEnd>().empty())
    return;
  for (const Resource &R : Model.resources())
    if (R.isWorkOrClient() && !excuseFromEnding(Model, R))
      if (const Step *End = findEndInWrongPhase(Model, R))
        Book.add(Obligation::Ordered, R, WrongPhase{End});
}

static void auditResources(const SubjectModel &Model, Contracts &Terms,
                           Ledger &Book) {
  for (const Resource &Work : Model.resources())
    if (const std::optional<Verdict> Waits = judgeWaits(Model, Work))
      Book.add(Obligation::AbleToFinish, Work, *Waits);
  auditEnds(Model, Book);
  auditParts(Model, Terms, Book);
  auditOrder(Model, Book);
  auditPaths(Model, Book);
  for (const Resource &Client : Model.resources())
    auditReentry(Model, Client, Book);
  auditCallbacks(Model, Book);
}

/// Whether a signal lets main go on from \p Run, and not only exit.
static bool canGoOn(const SubjectModel &Program, const Step &Run) {
  return Run.does(Deed::Loop) ? ConditionSolver(Program, anyStep)
                                    .canBecome(Run.What->Until, true)
                              : !Run.does(Effect::Wait);
}

static bool exitsAtOnce(const SubjectModel &Program) {
  return Program.steps().findAnywhere(Effect::Exit, [](const Step &S) {
    return S.Owner->Kind == Trace::Main && !S.In->isDeferred() &&
           !S.isConditional() && !S.In->AnyLoop;
  });
}

static void auditProgram(SubjectModel &Program, Contracts &Terms,
                         Ledger &Book) {
  const Step *Run = findBlockingPoint(Program);
  const Verdict Hooked =
      Run ? followTermination(Program, *Run) : Excuse::NoService;
  Book.add(Obligation::Hooked, nullptr, Hooked);
  if (Run &&
      (std::holds_alternative<Proof>(Hooked) ||
       endsOnInterrupt(Program, *Run)) &&
      canGoOn(Program, *Run))
    Program.OrderlyRun = Run;
  // What follows a run that never ends is not reached.
  if (!Run || Program.OrderlyRun)
    auditResources(Program, Terms, Book);
  auditTeardown(Program, (!Run || Program.OrderlyRun) && !exitsAtOnce(Program),
                Book);
}

Ledger audit(SubjectModel &Model, Contracts &Terms) {
  addRunsInFlight(Model);
  Ledger Book;
  if (Model.Judged.isProgram())
    auditProgram(Model, Terms, Book);
  else if (Model.Judged.Kind != Owner::Installer)
    auditResources(Model, Terms, Book);
  if (Model.Judged.hasHandlers())
    auditHandlers(Model, Book);
  Book.doubtUnparsed(Model);
  return Book;
}

} // namespace lifecycle
