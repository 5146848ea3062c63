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

/// The call at which a limit of the analysis hides code of \p R that could
/// break \p Owed. If it runs no visible callback, any limit counts.
static const Step *findLimit(const RootModel &Model, const Resource &R,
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
  if (!R.Bodies.empty() && llvm::all_of(R.Bodies, HasCallback))
    return R.findInBody(MayBreak, /*WithPosted=*/true);
  return Model.steps().findAnywhere(EventKind::Unseen, [](const Step &S) {
    return S.What->Why == Reason::Limit;
  });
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

/// Returns the verdict of \p Owed, marked with the assumption that it rests on.
static Verdict withAssumption(const RootModel &Model, const Entry &Owed) {
  const auto *Found = std::get_if<Proof>(&Owed.Outcome);
  if (!Owed.Of || (Found ? Found->RestsOn.has_value()
                         : !std::holds_alternative<Excuse>(Owed.Outcome)))
    return Owed.Outcome;
  const Resource &R = *Owed.Of;
  if (const Step *End =
          Owed.Owes == Obligation::Ended && !isSomeoneElses(Owed.Outcome)
              ? findOnlyRollback(Model, R)
              : nullptr)
    return Proof{End, Assumption::OnlyErrorPathEnds};
  if (Found && Found->By && Found->By->isGuessed())
    return Proof{Found->By, Assumption::ObjectHasGuessedClass};
  // The absence of a problem is proved only if all the code was followed.
  if (const Step *Call =
          restsOnAbsence(R, Owed) ? findLimit(Model, R, Owed.Owes) : nullptr)
    return Proof{Call, Assumption::NothingBeyondLimits};
  return Owed.Outcome;
}

void markAssumptions(const RootModel &Model, ResultTable &Results) {
  Results.revise(
      [&](const Entry &Owed) { return withAssumption(Model, Owed); });
}

} // namespace lifecycle
