#include "driver/AssumedVerdicts.h"
#include "model/RootModel.h"
#include "relations/Shutdown.h"

namespace lifecycle {

/// The first step that ends \p R, if all such steps roll back a failed start.
static const Step *findOnlyRollback(const RootModel &Model, const Resource &R) {
  const StepList Ends = Model.steps().findAll(
      R.Handle, Effect::Stop | Effect::Close | Effect::Wait,
      [](const Step &S) { return !S.does(Effect::Start); });
  const bool AreRollbacks = llvm::all_of(Ends, [&](const Step *End) {
    return llvm::any_of(
        R.Starts, [&](const Step *Start) { return isRollback(*Start, *End); });
  });
  return AreRollbacks && !Ends.empty() ? Ends.front() : nullptr;
}

/// Where a limit of the analysis hides code of \p R that could break \p Owed.
/// If it runs no visible callback, any limit counts.
static Location findLimit(const RootModel &Model, const Resource &R,
                          Obligation Owed) {
  const auto HasCallback = [](const EntryPoint *Body) {
    return Body->Root->HasCallback;
  };
  const auto MayBreak = [&](const Step &S) {
    if (!S.does(EventKind::Unseen) || S.What->Why != Reason::Limit)
      return false;
    return Owed != Obligation::AbleToFinish || !S.What->Call ||
           Model.Index.modRef().mayStall(S.What->Call->Target.Id);
  };
  if (!R.Bodies.empty() && llvm::all_of(R.Bodies, HasCallback)) {
    const Step *Call = R.findInBody(MayBreak, /*WithPosted=*/true);
    return Call ? Call->What->At : Location();
  }
  for (const auto &[Met, At] : Model.boundsMet())
    if (Met == Bound::Budget || Met == Bound::CallDepth || Met == Bound::Steps)
      return At;
  return {};
}

/// Whether \p Owed is met only in that the work is not seen to do something: to
/// stall, or to use an object that may have ended.
static bool restsOnAbsence(const Resource &R, const Entry &Owed) {
  if (const auto *Why = std::get_if<Excuse>(&Owed.Outcome))
    return *Why == Excuse::Harmless;
  const auto *Found = std::get_if<Proof>(&Owed.Outcome);
  return Found && !Found->By && R.Type->isWork() &&
         (Owed.Owes == Obligation::AbleToFinish ||
          Owed.Owes == Obligation::Outlived);
}

static Question askAbout(Assumption Made, Location At) {
  const AssumptionWording Words = wordingOf(Made);
  return {At, Words.Claim.str(), Words.Remedy.str(), ""};
}

std::optional<Question> findAssumption(const RootModel &Model,
                                       const Resource &R,
                                       llvm::ArrayRef<const Entry *> Owed) {
  if (const Step *End = findOnlyRollback(Model, R))
    return askAbout(Assumption::OnlyErrorPathEnds, End->What->At);

  for (const Entry *Next : Owed) {
    const auto *Found = std::get_if<Proof>(&Next->Outcome);
    if (Found && Found->RestsOn)
      return askAbout(*Found->RestsOn,
                      Found->By ? Found->By->What->At : R.start().site());
    if (Found && Found->By && Found->By->isGuessed())
      return askAbout(Assumption::ObjectHasGuessedClass, Found->By->What->At);
  }
  // The absence of a problem is proved only if all the code was followed.
  for (const Entry *Next : Owed)
    if (const Location At = restsOnAbsence(R, *Next)
                                ? findLimit(Model, R, Next->Owes)
                                : Location())
      return askAbout(Assumption::NothingBeyondLimits, At);
  return std::nullopt;
}

} // namespace lifecycle
