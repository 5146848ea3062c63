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
  const auto IsFixed = [](const Condition *Part) {
    return Part->Kind == Condition::Fixed;
  };
  const auto Holds = [](const Condition *Part) { return Part->Truth; };
  if ((Kind == Condition::All || Kind == Condition::Any) &&
      llvm::all_of(Parts, IsFixed))
    return fixed(Kind == Condition::All ? llvm::all_of(Parts, Holds)
                                        : llvm::any_of(Parts, Holds));
  if (Kind == Condition::Not && Parts.front()->Kind == Condition::Fixed)
    return fixed(!Parts.front()->Truth);
  if (Kind == Condition::Not && Parts.front()->Kind == Condition::Not)
    return Parts.front()->Parts.front();
  Condition &New = All.emplace_back();
  New.Kind = Kind;
  New.Parts.assign(Parts.begin(), Parts.end());
  return &New;
}

const Condition *Conditions::fixed(bool Truth) {
  Condition &New = All.emplace_back();
  New.Kind = Condition::Fixed;
  New.Truth = Truth;
  return &New;
}

const Condition *Conditions::differs(AccessPath *Tested, int64_t From) {
  Condition &New = All.emplace_back();
  New.Kind = Condition::State;
  New.Tested = Tested;
  New.Unset = From;
  return &New;
}

const Condition *Conditions::polled(AccessPath *Source) {
  Condition &New = All.emplace_back();
  New.Kind = Condition::Polled;
  New.Tested = Source;
  return &New;
}

const Condition *Conditions::truthOf(const Value &V) {
  if (V.Truth)
    return V.Truth;
  llvm::SmallVector<const Condition *, 2> States;
  for (AccessPath *P : V.Places)
    States.push_back(differs(P, 0));
  if (!States.empty())
    return States.size() == 1 ? States.front()
                              : condition(Condition::DependsOn, States);
  return V.Constants.size() == 1 ? fixed(V.Constants.front() != 0)
                                 : condition(Condition::Untracked);
}

static bool isNumber(const Value &V) {
  return V.Constants.size() == 1 && V.Places.empty() && !V.Truth &&
         V.Text.empty();
}

static bool holds(Comparison Operator, int64_t Left, int64_t Right) {
  switch (Operator) {
  case Comparison::Equal:
    return Left == Right;
  case Comparison::NotEqual:
    return Left != Right;
  case Comparison::Less:
    return Left < Right;
  case Comparison::LessOrEqual:
    return Left <= Right;
  case Comparison::Greater:
    return Left > Right;
  case Comparison::GreaterOrEqual:
    return Left >= Right;
  }
  llvm_unreachable("unknown comparison");
}

const Condition *Conditions::compare(Comparison Operator, const Value &Left,
                                     const Value &Right) {
  if (isNumber(Left) && isNumber(Right))
    return fixed(
        holds(Operator, Left.Constants.front(), Right.Constants.front()));
  const Value &Number = isNumber(Left) ? Left : Right;
  const Condition *Other = truthOf(isNumber(Left) ? Right : Left);
  // A comparison with a callback's status is itself such a status, unless a
  // counter is what makes it change.
  const auto EitherIs = [&](Condition::Form Kind) {
    return Other->Kind == Kind || truthOf(Number)->Kind == Kind;
  };
  if (EitherIs(Condition::CallbackStatus) && !EitherIs(Condition::Counter))
    return condition(Condition::CallbackStatus);
  const bool IsEquality =
      Operator == Comparison::Equal || Operator == Comparison::NotEqual;
  if (!IsEquality || !isNumber(Number) || Other->Kind != Condition::State ||
      Other->Unset != 0 || !Other->Tested->Declared ||
      Other->Tested->Declared->Shape == Type::Scalar)
    return condition(Condition::DependsOn, {truthOf(Left), truthOf(Right)});
  const Condition *Differs = differs(Other->Tested, Number.Constants.front());
  return Operator == Comparison::NotEqual ? Differs
                                          : condition(Condition::Not, Differs);
}

} // namespace lifecycle
