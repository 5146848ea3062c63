#include "driver/WeakEvidence.h"
#include "model/SubjectModel.h"
#include "relations/Shutdown.h"

namespace lifecycle {

/// The first end of \p R, if it has some and all are rollbacks.
static const Step *findOnlyRollback(const SubjectModel &Model,
                                    const Resource &R) {
  const StepList Ends = Model.steps().findAll(
      R.Handle, Effect::Stop | Effect::Close | Effect::Wait,
      [](const Step &S) { return !S.does(Effect::Start); });
  const bool AreRollbacks = llvm::all_of(Ends, [&](const Step *End) {
    return llvm::any_of(
        R.Starts, [&](const Step *Start) { return isRollback(*Start, *End); });
  });
  return AreRollbacks && !Ends.empty() ? Ends.front() : nullptr;
}

std::optional<Question> findWeakEvidence(const SubjectModel &Model,
                                         const Resource &R,
                                         llvm::ArrayRef<const Entry *> Owed) {
  if (const Step *End = findOnlyRollback(Model, R))
    return Question{End->What->At, "only an error path ends it",
                    "end it on the way out of a successful run too", ""};

  bool RestsOnAbsence = false;
  for (const Entry *Next : Owed) {
    const auto *Found = std::get_if<Proof>(&Next->Outcome);
    if (Found && Found->By && Found->By->isGuessed())
      return Question{
          Found->By->What->At,
          "it is ended only if the object has the class that was guessed",
          "end it in a function that is not virtual", ""};
    const auto *Why = std::get_if<Excuse>(&Next->Outcome);
    RestsOnAbsence |=
        (Found && !Found->By) || (Why && *Why == Excuse::Harmless);
  }
  // That nothing stands in the way holds only if all the code was followed.
  for (const auto &[Met, At] : Model.boundsMet())
    if (RestsOnAbsence && (Met == Bound::Budget || Met == Bound::CallDepth ||
                           Met == Bound::Steps))
      return Question{At, "its owner has more code than the analysis follows",
                      "move it into a smaller class of its own", ""};
  return std::nullopt;
}

} // namespace lifecycle
