#include "model/Outlook.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

PlaceSet testedBy(llvm::ArrayRef<const Condition *> Tests) {
  PlaceSet Tested;
  llvm::SmallSetVector<const Condition *, 16> Seen(Tests.begin(), Tests.end());
  for (size_t I = 0; I < Seen.size(); ++I) {
    const Condition *Next = Seen[I];
    if (!Next)
      continue;
    if (Next->Tested)
      Tested.insert(Next->Tested->current());
    Seen.insert(Next->Parts.begin(), Next->Parts.end());
  }
  return Tested;
}

bool isFlag(const Lifecycle &Life, const Place *P) {
  const Catalog &Libraries = Life.Known.Libraries;
  for (const Type *T = P->Declared; T; T = Libraries.content(T)) {
    const Wrapper *Holder = Libraries.wrapper(T);
    if (T->Shape == Type::Flag || (Holder && Holder->Holds == Wrapper::Cell))
      return true;
    if (Holder && Holder->Holds == Wrapper::Elements)
      break;
  }
  return false;
}

static bool mayWrite(const Step &S, bool Wanted) {
  return S.What->Numbers.size() != 1 ||
         (S.What->Numbers.front() != 0) == Wanted;
}

bool Outlook::isOutsideControl(const Place *P) const {
  if (!Life.isOwned(P))
    return true;
  if (!Life.subject())
    return false;
  const Field *Member = Life.memberAround(P);
  const Traces &Steps = Life.steps();
  return Life.isUsedOutside(P) || P->Shared ||
         (Member && Member->Visibility != Access::Private &&
          !Steps.findAround(
              P, Effect::Write,
              [](const Step &S) { return !S.Owner->isBootstrap(); }) &&
          P->Depth == 1);
}

Outlook::Prospect Outlook::ofState(const Place *P, bool Wanted) {
  if (isOutsideControl(P))
    return OutsideChanges ? Changes : MayHold;
  const Traces &Steps = Life.steps();
  if (Steps.findAround(
          P, Effect::Write | Effect::Escape | Effect::GiveAway | Effect::Close,
          [&](const Step &S) {
            return (S.where() != P || mayWrite(S, Wanted)) && MayAct(S);
          }))
    return Changes;
  if (!isFlag(Life, P) || !P->Initial)
    return MayHold;
  const auto SetsAtStart = [&](bool To) {
    return Steps.find(P, Effect::Write, [&](const Step &S) {
      return (S.Owner->isBootstrap() || S.Owner->Kind == Trace::Main) &&
             mayWrite(S, To);
    });
  };
  const bool Holds = (*P->Initial != 0) == Wanted
                         ? !SetsAtStart(!Wanted)
                         : SetsAtStart(Wanted) != nullptr;
  return Holds ? MayHold : Never;
}

Outlook::Prospect Outlook::combine(const Condition &Test, bool Wanted) {
  if (Test.Kind == Condition::Mix)
    return llvm::any_of(Test.Parts,
                        [&](const Condition *Part) {
                          return Part->Kind != Condition::Fixed &&
                                 (canBecome(Part, true) ||
                                  canBecome(Part, false));
                        })
               ? Changes
               : MayHold;
  const bool NeedsAll = (Test.Kind == Condition::All) == Wanted;
  Prospect Best = Never;
  for (const Condition *Part : Test.Parts) {
    const Prospect Next = prospect(Part, Wanted);
    if (NeedsAll && Next == Never)
      return Never;
    Best = std::max(Best, Next);
  }
  return Best;
}

Outlook::Prospect Outlook::prospect(const Condition *Test, bool Wanted) {
  switch (Test->Kind) {
  case Condition::Fixed:
    return Test->Truth == Wanted ? Changes : Never;
  case Condition::Counter:
    return Changes;
  case Condition::Outcome:
    return MayHold;
  case Condition::Foreign:
    return OutsideChanges ? Changes : MayHold;
  case Condition::Polled:
    if (!Wanted)
      return MayHold;
    return Life.steps().findAnywhere(
               Effect::Request | Effect::Interrupt,
               [&](const Step &S) {
                 return (!Work || S.where() == Work ||
                         Life.resourcesAt(S.where()).empty()) &&
                        MayAct(S);
               })
               ? Changes
               : Never;
  case Condition::Not:
    return prospect(Test->Parts.front(), !Wanted);
  default:
    break;
  }
  const std::pair Key(Test, (Wanted ? 1U : 0U) | (OutsideChanges ? 2U : 0U));
  if (const auto Found = Known.find(Key); Found != Known.end())
    return Found->second;
  const Prospect Result = Test->Kind == Condition::State
                              ? ofState(Test->Tested->current(), Wanted)
                              : combine(*Test, Wanted);
  return Known[Key] = Result;
}

bool Outlook::isEndless(const Step &Head) {
  if (!Head.does(Effect::Loop) || Head.In->Deferred || canBeLeft(Head))
    return false;
  // A loop over plain data is a computation, however that data moves on.
  const PlaceSet Tested = testedBy(Head.What->Until);
  return Tested.empty() || llvm::any_of(Tested, [&](const Place *P) {
           return isFlag(Life, P) || P->origin() == Place::Global ||
                  (P->Declared && P->Declared->Shape == Type::Scalar &&
                   !P->Constants.empty());
         });
}

bool Outlook::canBeLeft(const Step &Head) {
  if (Head.In->Of->Counted || canBecome(Head.What->Until, true))
    return true;
  // Errors aside, a change of state can also end it by a throw or an exit.
  const llvm::SaveAndRestore<bool> Errors(OutsideChanges, false);
  for (size_t I = Head.Index; I < Head.In->End; ++I) {
    const Step &S = Head.Owner->Steps[I];
    if (S.does(Effect::Throw | Effect::Exit) && !S.In->Deferred &&
        llvm::any_of(S.guards(Head.In), [&](const Condition *Guard) {
          return canBecome(Guard, true);
        }))
      return true;
  }
  return false;
}

} // namespace lifecycle
