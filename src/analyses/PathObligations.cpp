#include "analyses/PathObligations.h"
#include "analyses/Trial.h"
#include "relations/Ending.h"

namespace lifecycle {

/// The call on its own handle by which the shutdown ends \p R, or null.
static const Step *findEnd(const SubjectModel &Model, const Resource &R,
                           const Ending &Ends) {
  if (R.canBeJoined() && Ends.detach())
    return Model.steps().find(R.Handle, Effect::Wait, [&](const Step &Join) {
      return !Join.isByDestructor() && Join.Owner->isShutdown();
    });
  if (R.canBeJoined())
    return Ends.waits().empty() || Ends.waits().front()->where() != R.Handle
               ? nullptr
               : Ends.waits().front();
  // Other work also ends with its loop, or at a flag.
  if (!R.is(ResourceKind::Client) && !R.is(ResourceKind::Server))
    return nullptr;
  return Model.steps().find(
      R.Handle,
      R.is(ResourceKind::Client) ? Effect::Close : Effect::Stop | Effect::Close,
      [](const Step &S) {
        return S.Owner->isShutdown() && !S.does(Effect::Partial);
      });
}

/// Whether \p Found would stay if the handle's other fault were mended.
static bool isFaultOfItsOwn(const Verdict &Found) {
  const InvalidCall *Call = faultIn<InvalidCall>(Found);
  return Call && (Call->Kind == InvalidCall::NeverStarted ||
                  Call->Kind == InvalidCall::Overwrites);
}

/// Whoever else may end a thread, it cannot be joined unless it was started,
/// which only its class can do to a private member.
static bool isAboutStart(const SubjectModel &Model, const Resource &R,
                         const Verdict &Found) {
  const InvalidCall *Call = faultIn<InvalidCall>(Found);
  const auto [Declarer, Member] = Model.declarationOf(*R.Handle);
  return Call && Call->Kind == InvalidCall::NeverStarted && Member &&
         Member->Visibility == Access::Private &&
         !Model.Index.footprints().findUnseenMethod(Declarer->Self->Name);
}

/// Whether a method that is made to be called again starts \p R.
static bool hasNamedRestart(const SubjectModel &Model, const Resource &R) {
  return R.Type->JoinsOnce && llvm::any_of(R.Starts, [&](const Step *Start) {
           return isNamedRestart(Model, *Start->Owner);
         });
}

/// The paths of each resource run through all of main.
constexpr size_t MostResources = 64;

void auditPaths(const SubjectModel &Model, Ledger &Book) {
  // Its objects' own classes follow their paths at far less cost.
  const bool IsLargeProgram =
      Model.Judged.isProgram() && (Model.boundsMet().contains(Bound::Budget) ||
                                   Model.resources().size() > MostResources);
  std::optional<Bindings> Assigned;
  PlaceSet Faulty;
  for (const Entry &Next : Book.entries())
    if (Next.Of && isFault(Next.Outcome) &&
        (Next.Owes == Obligation::Ended || Next.Owes == Obligation::Awaited))
      Faulty.insert(Next.Of->Handle);
  for (const Resource &R : Model.resources()) {
    if (!R.isWorkOrClient() || R.StartedBy || !R.Handle->inSubject() ||
        !Model.isOwned(R.Handle) || R.start().isGuessed())
      continue;
    const Ending Ends(Model, R);
    const Step *End = findEnd(Model, R, Ends);
    if ((!End || Faulty.contains(R.Handle)) && !hasNamedRestart(Model, R))
      continue;
    if (IsLargeProgram && R.Handle->Depth > 1) {
      Book.add(Obligation::EndedOnEveryPath, R,
               Doubt{Reason::Limit, R.start().site(), {}});
      continue;
    }
    if (!Assigned)
      Assigned.emplace(Model);
    Trial Paths(Model, R, *Assigned, End ? *End : R.start());
    Paths.run();
    const auto Add = [&](Obligation Owes, Verdict Found) {
      if (isFault(Found) && Faulty.contains(R.Handle) &&
          !isFaultOfItsOwn(Found))
        Found = Excuse::OtherFault;
      else if (isFault(Found) && !isAboutStart(Model, R, Found))
        Found = unlessInDoubt(Ends.doubt(), std::get<Fault>(Found));
      if (isFault(Found))
        Faulty.insert(R.Handle);
      Book.add(Owes, R, Found);
    };
    if (End)
      Add(Obligation::EndedOnEveryPath, Paths.skipped());
    Add(Obligation::Valid, Paths.invalid());
  }
}

} // namespace lifecycle
