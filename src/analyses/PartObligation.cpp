#include "analyses/PartObligation.h"
#include "relations/Ending.h"

namespace lifecycle {

static bool isDropped(const SubjectModel &Model, const Place *Part) {
  return Model.steps().findAround(
      Part, Deed::Destroy | Deed::Write, [&](const Step &S) {
        return S.Owner->isNamedShutdown() &&
               (S.does(Deed::Destroy) || S.where() == Part ||
                Part->Via == AnyElement);
      });
}

/// Whether its work is seen to end without a call, as by a shared flag.
static bool endsOtherwise(const SubjectModel &Model, const Place *Part) {
  return llvm::any_of(Model.resources(), [&](const Resource &R) {
    if (!R.Type->isWork() || !R.Handle->isWithin(Part))
      return false;
    const Ending End(Model, R, Ending::NamedMethodsOnly);
    return End.stop() && !End.stop()->isByDestructor();
  });
}

/// Whether the shutdown may end an event loop, and so the work that runs on it.
static bool mayEndLoop(const SubjectModel &Model) {
  return Model.steps().findAnywhere(
      Effect::Stop | Effect::StopAttached | Effect::Request | Effect::Wake |
          Deed::EmitSignal,
      [](const Step &S) {
        const ResourceType *Of = S.What->Resource;
        return S.Owner->isNamedShutdown() &&
               (!Of || Of->Kind == ResourceKind::Loop ||
                Of->Runs == RunsOn::OwnThread);
      });
}

/// Whether a fault of something in \p Part is in the ledger already.
static bool isAccountedFor(const Ledger &Book, const Place *Part) {
  return llvm::any_of(Book.entries(), [&](const Entry &E) {
    return E.Owes == Obligation::Ended && isFault(E.Outcome) &&
           E.Origin->where()->isWithin(Part);
  });
}

static Verdict judgePart(const SubjectModel &Model, Contracts &Terms,
                         const Step &Start, const Trace &Stop) {
  const Place *Part = Start.where();
  if (const Step *Call = findStopCall(Model, Start))
    return Proof{Call};
  if (endsOtherwise(Model, Part))
    return Proof{};
  Verdict Result = Excuse::Harmless;
  for (const Class *Of : classesOf(Model, Start)) {
    const std::optional<LastingWork> Work =
        Terms.findWork(*Of, Start.What->Call->Name, mayEndLoop(Model));
    if (!Work || (!Work->KeepsItself && isDropped(Model, Part)))
      continue;
    std::vector<const Callee *> Remedies;
    for (const StringRef Name : Work->Remedies)
      Model.Index.findMethod(*Of, [&](const Method &M) {
        if (M.Signature->Name == Name)
          Remedies.push_back(M.Signature);
        return false;
      });
    const auto InTime = [](const Step &S) {
      return S.Owner->isNamedShutdown() || S.In->isHanded();
    };
    Result = worseOf(
        Result,
        unlessInDoubt(doubtAbout(Model, *Part, Remedies, InTime),
                      ComponentLeftRunning{&Stop, Work->Noun, Work->StartedAt,
                                           Work->Remedies.front()}));
  }
  return Result;
}

void auditParts(const SubjectModel &Model, Contracts &Terms, Ledger &Book) {
  PlaceSet Judged;
  Model.steps().findAnywhere(Deed::Delegate, [&](const Step &Start) {
    const Trace *Stop =
        startsPart(Model, Start) ? pairedStop(Model, Start) : nullptr;
    if (Stop && Judged.insert(Start.where()) &&
        !isAccountedFor(Book, Start.where()))
      Book.add(Obligation::Ended, &Start,
               judgePart(Model, Terms, Start, *Stop));
    return false;
  });
}

} // namespace lifecycle
