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

/// Where a limit of the analysis hides code that \p R runs. If it runs no
/// visible callback, any limit counts.
static Location findLimit(const RootModel &Model, const Resource &R) {
  const auto HasCallback = [](const EntryPoint *Body) {
    return Body->Root->HasCallback;
  };
  if (!R.Bodies.empty() && llvm::all_of(R.Bodies, HasCallback)) {
    const Step *Call = R.findInBody(
        [](const Step &S) {
          return S.does(EventKind::Unseen) && S.What->Why == Reason::Limit;
        },
        /*WithPosted=*/true);
    return Call ? Call->What->At : Location();
  }
  for (const auto &[Met, At] : Model.boundsMet())
    if (Met == Bound::Budget || Met == Bound::CallDepth || Met == Bound::Steps)
      return At;
  return {};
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

  bool RestsOnAbsence = false;
  for (const Entry *Next : Owed) {
    const auto *Found = std::get_if<Proof>(&Next->Outcome);
    if (Found && Found->RestsOn)
      return askAbout(*Found->RestsOn,
                      Found->By ? Found->By->What->At : R.start().site());
    if (Found && Found->By && Found->By->isGuessed())
      return askAbout(Assumption::ObjectHasGuessedClass, Found->By->What->At);
    const auto *Why = std::get_if<Excuse>(&Next->Outcome);
    // Only work can be kept from ending, or still use something that has ended.
    RestsOnAbsence |= (Found && !Found->By && R.Type->isWork()) ||
                      (Why && *Why == Excuse::Harmless);
  }
  // The absence of a problem is proved only if all the code was followed.
  if (const Location At = RestsOnAbsence ? findLimit(Model, R) : Location())
    return askAbout(Assumption::NothingBeyondLimits, At);
  return std::nullopt;
}

} // namespace lifecycle
