#include "checks/Verdicts.h"
#include "analyses/Audit.h"
#include "checks/DanglingCallbackCheck.h"
#include "checks/MissingWaitCheck.h"
#include "checks/ShutdownHangCheck.h"
#include "checks/ShutdownOrderCheck.h"
#include "checks/StaticTeardownCheck.h"

namespace lifecycle {

/// Whatever was found about a handle that unparsed code names is in doubt.
static void doubtUnparsed(const SubjectModel &Model, Ledger &Book) {
  Book.revise([&](const Entry &Next) {
    const std::optional<Doubt> Unsure =
        Next.Of && !std::holds_alternative<Doubt>(Next.Outcome)
            ? doubtFromUnparsedCode(Model, *Next.Of->Handle)
            : std::nullopt;
    return Unsure ? Verdict(*Unsure) : Next.Outcome;
  });
}

/// The queries know nothing of one another, so one cause can break several
/// obligations. The fault that is nearest to the edit stays.
static void mergeByCause(Ledger &Book) {
  const auto IsConsequence = [](const Entry &Next) {
    const auto *Unjoined = faultIn<NeverAwaited>(Next.Outcome);
    return Next.Owes == Obligation::Outlived ||
           Next.Owes == Obligation::Anchored || (Unjoined && Unjoined->End);
  };
  llvm::DenseMap<const Resource *, Obligation> Breached;
  for (const Entry &Next : Book.entries())
    if (Next.Of && isFault(Next.Outcome) && !IsConsequence(Next))
      Breached[Next.Of] = Next.Owes;
  PlaceSet EndedEarly = causesOfHangs(Book);
  Book.revise([&](const Entry &Next) -> Verdict {
    if (const auto *Early = faultIn<EarlyEnd>(Next.Outcome);
        Early && !EndedEarly.insert(Early->End->where()))
      return Excuse::OtherFault;
    if (Next.Of && IsConsequence(Next) && isFault(Next.Outcome) &&
        Breached.try_emplace(Next.Of, Next.Owes).first->second != Next.Owes)
      return Excuse::OtherFault;
    return Next.Outcome;
  });
}

Verdicts::Verdicts(SubjectModel &Model, Contracts &Terms) {
  addRunsInFlight(Model);
  if (Model.Judged.isProgram())
    auditRun(Model, Book);
  if (Model.Judged.Kind != Owner::Installer)
    Tasks = findTasks(Model);
  findHangs(Model, Tasks, Book);
  findDanglingCallbacks(Model, Tasks, Book);
  findDeadGlobals(Model, Tasks, Book);
  findMissingWaits(Model, Tasks, Terms, Book);
  findEarlyEnds(Model, Tasks, Book);
  auditEndsAndPaths(Model, Terms, Book);
  mergeByCause(Book);
  doubtUnparsed(Model, Book);
}

} // namespace lifecycle
