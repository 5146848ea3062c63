#include "relations/ConditionSolver.h"
#include "graph/Slice.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

static llvm::SmallSetVector<const Condition *, 16>
partsOf(llvm::ArrayRef<const Condition *> Tests) {
  llvm::SmallSetVector<const Condition *, 16> Parts(Tests.begin(), Tests.end());
  Parts.remove(nullptr);
  for (size_t I = 0; I < Parts.size(); ++I)
    Parts.insert(Parts[I]->Parts.begin(), Parts[I]->Parts.end());
  return Parts;
}

AccessPathSet testedBy(llvm::ArrayRef<const Condition *> Tests) {
  AccessPathSet Tested;
  for (const Condition *Part : partsOf(Tests))
    if (Part->Kind == Condition::State)
      Tested.insert(Part->Tested->representative());
  return Tested;
}

bool dependsOn(llvm::ArrayRef<const Condition *> Tests, Condition::Form Kind) {
  return llvm::any_of(partsOf(Tests), [&](const Condition *Part) {
    return Part->Kind == Kind;
  });
}

bool isFlag(const RootModel &Model, const AccessPath *P) {
  const Catalog &Libraries = Model.Index.Libraries;
  for (const Type *T = P->Declared; T; T = Libraries.content(T)) {
    const Wrapper *Holder = Libraries.wrapper(T);
    if (T->Shape == Type::Flag || (Holder && Holder->Holds == Wrapper::Cell))
      return true;
    if (Holder && Holder->Holds == Wrapper::Elements)
      break;
  }
  return false;
}

bool isPointer(const RootModel &Model, const AccessPath &P) {
  if (const Wrapper *Holder = Model.Index.Libraries.wrapper(P.Declared))
    return Holder->Holds == Wrapper::Unique || Holder->Holds == Wrapper::Shared;
  return P.Declared && P.Declared->Shape == Type::Pointer;
}

bool isPrivatePointer(const RootModel &Model, const AccessPath &P) {
  const Field *Member = Model.memberAround(&P);
  return Member && P.Depth == 1 && Member->Visibility == Access::Private &&
         P.Declared && P.Declared->Shape == Type::Pointer;
}

static bool mayWrite(const Step &S, const Condition &Test, bool Wanted) {
  return S.What->Numbers.size() != 1 ||
         (S.What->Numbers.front() != Test.Unset) == Wanted;
}

bool isSettledBy(const Step &Write, const Condition &Test, bool Outcome) {
  const auto Settles = [&](const Condition *Part) {
    return isSettledBy(Write, *Part, Outcome);
  };
  switch (Test.Kind) {
  case Condition::State:
    return Test.Tested->representative() == Write.where() &&
           !mayWrite(Write, Test, !Outcome);
  case Condition::Not:
    return isSettledBy(Write, *Test.Parts.front(), !Outcome);
  case Condition::All:
  case Condition::Any:
    return (Test.Kind == Condition::All) == Outcome
               ? llvm::all_of(Test.Parts, Settles)
               : llvm::any_of(Test.Parts, Settles);
  default:
    return false;
  }
}

std::optional<Doubt>
ConditionSolver::doubtAboutState(const AccessPath &P) const {
  if (!OutsideChanges)
    return doubtAbout(Model, P, Action::Write, MayAct, Suspects::CallsInTime);
  const Field *Member = Model.memberAround(&P);
  const auto ByShutdown = [](const Step &S) { return !S.Owner->isBootstrap(); };
  // A non-private member that the class never changes is for others to set.
  const bool IsFileLocal =
      !Model.Analyzed.isClass() &&
      llvm::all_of(Model.Analyzed.Functions, [&](const Function *F) {
        return F->At.File == Model.Analyzed.At.File;
      });
  const bool IsForOthers =
      Member && !IsFileLocal && Member->Visibility != Access::Private &&
      P.Depth == 1 && !Model.steps().find(&P, EventKind::Write, ByShutdown);
  if (!Model.isOwned(&P) || (Model.rootClass() && P.Shared) || IsForOthers)
    return Doubt{
        Reason::HandedOut, Member ? Member->At : Model.Analyzed.At, {}};
  // A counter goes up and down with the amount of remaining work.
  const bool IsCount =
      !isFlag(Model, &P) &&
      Model.steps().find(&P, EventKind::Write, [](const Step &S) {
        return S.What->Numbers.empty() && !S.Owner->isHandler();
      });
  if (AsService && IsCount && P.isStatic())
    return Doubt{Reason::UnknownGuard, Model.Analyzed.At, {}};
  if (!InDependence && isPrivatePointer(Model, P))
    return doubtAbout(Model, P, Action::Write, MayAct, Suspects::CallsInTime);
  return doubtAbout(Model, P, Action::Write, MayAct,
                    AsService ? Suspects::Holders : Suspects::Anyone);
}

/// Whether \p P is the type tag of a queued message, and no message ever has
/// the tag \p Wanted.
static bool isNeverSent(const RootModel &Model, const AccessPath &P,
                        int64_t Wanted) {
  return P.Parent && P.Parent->Via == AnyElement && P.Declared &&
         P.Declared->Shape == Type::Flag && !P.HoldsUnknown &&
         !P.Constants.empty() && !llvm::is_contained(P.Constants, Wanted) &&
         !P.Parent->Borrowed && P.Parent->PointsTo.empty() &&
         Model.isOwned(&P) &&
         !Model.steps().find(&P, EventKind::Write, anyStep) &&
         !doubtAbout(Model, P, Action::Write, anyStep) &&
         !doubtAbout(Model, *P.Parent->Parent, Action::Write, anyStep);
}

ConditionSolver::Feasibility ConditionSolver::ofState(const Condition &Test,
                                                      bool Wanted) {
  const AccessPath *P = Test.Tested->representative();
  if (!OutsideChanges && !Model.isOwned(P))
    return MayHold;
  if (!Wanted && Test.Unset != 0 && isNeverSent(Model, *P, Test.Unset))
    return Never;
  const EntryPointTable &Steps = Model.steps();
  if (Steps.findAround(P, EventKind::Write | Effect::Close, [&](const Step &S) {
        return (S.where() != P || mayWrite(S, Test, Wanted)) && MayAct(S);
      }))
    return Changes;
  if (const std::optional<Doubt> Found = doubtAboutState(*P)) {
    Unsure = Unsure ? Unsure : Found;
    return Changes;
  }
  if (!isFlag(Model, P) || !P->Initial)
    return MayHold;
  const auto SetsAtStart = [&](bool To) {
    return Steps.find(P, EventKind::Write, [&](const Step &S) {
      return (S.Owner->isBootstrap() || S.Owner->Kind == EntryPoint::Main) &&
             mayWrite(S, Test, To);
    });
  };
  const bool Holds = (*P->Initial != Test.Unset) == Wanted
                         ? !SetsAtStart(!Wanted)
                         : SetsAtStart(Wanted) != nullptr;
  return Holds ? MayHold : Never;
}

ConditionSolver::Feasibility ConditionSolver::combine(const Condition &Test,
                                                      bool Wanted) {
  const llvm::SaveAndRestore<bool> Outside(
      InDependence, InDependence || Test.Kind == Condition::DependsOn);
  if (Test.Kind == Condition::DependsOn)
    return llvm::any_of(Test.Parts,
                        [&](const Condition *Part) {
                          return Part->Kind != Condition::Fixed &&
                                 (canBecome(Part, true) ||
                                  canBecome(Part, false));
                        })
               ? Changes
               : MayHold;
  const bool NeedsAll = (Test.Kind == Condition::All) == Wanted;
  Feasibility Best = Never;
  for (const Condition *Part : Test.Parts) {
    const Feasibility Next = feasibility(Part, Wanted);
    if (NeedsAll && Next == Never)
      return Never;
    Best = std::max(Best, Next);
  }
  return Best;
}

ConditionSolver::Feasibility ConditionSolver::feasibility(const Condition *Test,
                                                          bool Wanted) {
  switch (Test->Kind) {
  case Condition::Fixed:
    return Test->Truth == Wanted ? Changes : Never;
  case Condition::Counter:
    return Changes;
  case Condition::CallbackStatus:
    return MayHold;
  case Condition::Untracked:
  case Condition::OnTerminal:
    return OutsideChanges ? Changes : MayHold;
  case Condition::Polled:
    if (!Wanted)
      return MayHold;
    return Model.steps().findAnywhere(
               Effect::Request | Effect::Interrupt,
               [&](const Step &S) {
                 const bool OnOther =
                     Test->Tested && S.where() && S.where()->Created &&
                     S.where() != Test->Tested->representative();
                 return !OnOther &&
                        (!Work || S.where() == Work ||
                         Model.resourcesAt(S.where()).empty()) &&
                        MayAct(S);
               })
               ? Changes
               : Never;
  case Condition::Not:
    return feasibility(Test->Parts.front(), !Wanted);
  default:
    break;
  }
  const std::pair Key(Test, (Wanted ? 1U : 0U) | (OutsideChanges ? 2U : 0U) |
                                (InDependence ? 4U : 0U));
  if (const auto Found = Answers.find(Key); Found != Answers.end())
    return Found->second;
  const Feasibility Result = Test->Kind == Condition::State
                                 ? ofState(*Test, Wanted)
                                 : combine(*Test, Wanted);
  return Answers[Key] = Result;
}

/// Whether \p P is an entry of a table, or a link of a list.
static bool isData(const AccessPath &P) {
  return isOneOfMany(P) || (P.Declared && P.Declared->Shape == Type::Pointer);
}

bool ConditionSolver::isEndless(const Step &Head) {
  if (!Head.does(EventKind::Loop) || Head.In->isDeferred() || canBeLeft(Head))
    return false;
  // A loop over plain data is a finite computation, however it advances.
  const AccessPathSet Tested = testedBy(Head.What->Until);
  return Tested.empty() || llvm::any_of(Tested, [&](const AccessPath *P) {
           // calloc() leaves a flag at zero with no write.
           const bool IsNumber =
               P->Declared && P->Declared->Shape == Type::Scalar;
           const bool IsState =
               P->isStatic() ||
               (IsNumber &&
                (!P->Constants.empty() ||
                 (P->inRoot() && !P->HoldsUnknown &&
                  !Model.steps().find(P, EventKind::Write, anyStep))));
           return isFlag(Model, P) || (IsState && !isData(*P));
         });
}

/// Whether \p Throw leaves a thread's function, which terminates the process.
static bool endsProcess(const RootModel &Model, const Step &Throw) {
  const Resource *Runner = Model.runnerOf(*Throw.Owner);
  if (!Throw.does(EventKind::Throw) || !Runner || !Runner->Type->JoinsOnce)
    return false;
  const auto OpensTry = [](const Item &Next) {
    return Next.Flow && Next.Flow->Kind == Control::Try;
  };
  for (const Scope *In = Throw.In; In; In = In->Parent)
    if (llvm::any_of(In->Of->Items, OpensTry))
      return false;
  return true;
}

bool ConditionSolver::canBeLeft(const Step &Head) {
  if (Head.In->Of->Counted || canBecome(Head.What->Until, true))
    return true;
  // A state change (not an error) can also end the loop by a throw or an exit.
  const llvm::SaveAndRestore<bool> Errors(OutsideChanges, false);
  for (size_t I = Head.Index; I < Head.In->End; ++I) {
    const Step &S = Head.Owner->Steps[I];
    if (!S.does(EventKind::Throw | Effect::Exit) || S.In->isDeferred() ||
        endsProcess(Model, S))
      continue;
    // A service that aborts, exits with an error, or has a helper throw, has
    // failed; it has not finished its work.
    const bool Fails = S.does(EventKind::Throw)
                           ? S.In->enclosingCall() != Head.In->enclosingCall()
                           : S.What->IsFatalError;
    if (AsService && Fails)
      continue;
    // A fatal error deep inside the loop does not show that a service ends by
    // itself.
    auto Guards = S.guards(Head.In);
    if (AsService && Guards.size() > 1)
      Guards.resize(1);
    if (llvm::any_of(Guards, [&](const Condition *Guard) {
          return canBecome(Guard, true);
        }))
      return true;
  }
  return false;
}

} // namespace lifecycle
