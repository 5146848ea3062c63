#include "interpret/Conditions.h"

namespace lifecycle {

const Condition *
Conditions::condition(Condition::Form Kind,
                      llvm::ArrayRef<const Condition *> Parts) {
  static const Condition Untracked;
  if (Kind == Condition::Untracked)
    return &Untracked;
  if ((Kind == Condition::All || Kind == Condition::Any) && Parts.size() == 1)
    return Parts.front();
  Condition &New = All.emplace_back();
  if (Kind == Condition::Not && Parts.front()->Kind == Condition::Fixed) {
    New.Kind = Condition::Fixed;
    New.Truth = !Parts.front()->Truth;
    return &New;
  }
  New.Kind = Kind;
  New.Parts.assign(Parts.begin(), Parts.end());
  return &New;
}

const Condition *Conditions::truthOf(const Value &V) {
  if (V.Truth)
    return V.Truth;
  llvm::SmallVector<const Condition *, 2> States;
  for (Place *P : V.Places) {
    Condition &State = All.emplace_back();
    State.Kind = Condition::State;
    State.Tested = P;
    States.push_back(&State);
  }
  if (!States.empty())
    return States.size() == 1 ? States.front()
                              : condition(Condition::DependsOn, States);
  if (V.Constants.size() != 1)
    return condition(Condition::Untracked);
  Condition &Fixed = All.emplace_back();
  Fixed.Kind = Condition::Fixed;
  Fixed.Truth = V.Constants.front() != 0;
  return &Fixed;
}

} // namespace lifecycle
