#include "relations/FailedStart.h"
#include "relations/Order.h"

namespace lifecycle {

/// The test of the register \p Result that selects \p Side, or null.
static const Control *findChoiceBy(const void *Result, const Scope &Side) {
  llvm::SmallVector<const void *, 2> Copies{Result};
  const auto UsesResult = [&](const Term &Computed) {
    bool Uses = false;
    forEachTerm(Computed, [&](const Term &Part) {
      Uses |= Part.variable() && llvm::is_contained(Copies, Part.variable());
    });
    return Uses;
  };
  // The result may come here through the variables and parameters of callers.
  llvm::SmallVector<const Scope *> Around;
  for (const Scope *In = Side.Parent; In; In = In->Parent)
    Around.push_back(In);
  for (const Scope *In : llvm::reverse(Around)) {
    for (const Item &Next : In->Of->Items) {
      const Control *Flow = Next.Flow;
      if (!Flow || !Flow->Computed || !UsesResult(*Flow->Computed))
        continue;
      if (llvm::is_contained(Flow->Sides, Side.Of))
        return Flow;
      if (Flow->Kind == Control::Bind && Flow->Target)
        Copies.push_back(Flow->Target->variable());
    }
  }
  return nullptr;
}

/// The branch around \p S that is chosen by \p Result, or null.
static const Scope *findSideChosenBy(const void *Result, const Step &S) {
  for (const Scope *In = S.In; In->Parent; In = In->Parent)
    if (In->Of->IsSide && findChoiceBy(Result, *In))
      return In;
  return nullptr;
}

bool isRollback(const Resource &Work, const Step &End) {
  for (const Scope *In = End.In; In->Parent; In = In->Parent)
    if (In->Of->Leaves && findChoiceBy(Work.start().What->Outcome, *In))
      return true;
  return false;
}

static void collectResults(const Region &Code, const Function &Of,
                           Location After, std::vector<const Term *> &Found) {
  for (const Item &Next : Code.Items)
    if (Next.Nested && Next.Nested->Kind != Region::Call)
      collectResults(*Next.Nested, Of, After, Found);
    else if (Next.Flow && Next.Flow->Kind == Control::Bind &&
             Next.Flow->Target->variable() == &Of && After < Next.At)
      Found.push_back(Next.Flow->Computed);
}

/// Whether \p Call can still return either success or failure after \p At.
static bool canFailAfter(const Region &Call, Location At) {
  std::vector<const Term *> Results;
  collectResults(Call, *Call.Called, At, Results);
  return llvm::any_of(Results, [&](const Term *Result) {
    return Result->Kind != Term::Constant ||
           Result->Number != Results.front()->Number;
  });
}

static bool mayLeave(const Region &Side) {
  return Side.Leaves || llvm::any_of(Side.Items, [](const Item &Next) {
           return Next.Flow && Next.Flow->Kind == Control::Halt;
         });
}

const Scope *findRunSkippedOnFailure(const RootModel &Program,
                                     const Resource &Work, const Step &Wait) {
  const Step *Run = Program.OrderlyRun;
  const Step &Start = Work.start();
  if (!Run || !mayReach(Start, *Run) || !mayReach(*Run, Wait) ||
      Start.isConditional())
    return nullptr;
  Location At = Start.What->At;
  for (const Scope *In = Start.In; In->Parent; In = In->Parent) {
    const Function *Starter = In->Of->Called;
    if (!Starter)
      continue;
    if (const Scope *Side = findSideChosenBy(Starter, *Run)) {
      const auto Leaves = [](const Region *Way) { return mayLeave(*Way); };
      const bool ComesToWait =
          llvm::none_of(findChoiceBy(Starter, *Side)->Sides, Leaves) &&
          !findSideChosenBy(Starter, Wait);
      return ComesToWait && canFailAfter(*In->Of, At) ? Side : nullptr;
    }
    At = In->At;
  }
  return nullptr;
}

} // namespace lifecycle
