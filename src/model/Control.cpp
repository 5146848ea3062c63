// The interpreter's blocks, branches and loops.
#include "model/Interpreter.h"

namespace lifecycle {

void Interpreter::pushGuard(const Condition *Test) {
  const Condition *All =
      Top->Guards.empty()
          ? Test
          : condition(Condition::All, {Top->Guards.back().second, Test});
  Top->Guards.emplace_back(Test, All);
}

Value Interpreter::block(const Node &N) {
  const size_t Guards = Top->Guards.size();
  const size_t Cleanups = Top->Cleanups.size();
  Value Last;
  for (const Node &Statement : N.Children) {
    // A statement after a jump is reached through a label.
    Top->Left = false;
    Last = evaluate(Statement);
  }
  Top->Guards.resize(Guards);
  destroyLocals(Cleanups);
  return Last;
}

Value Interpreter::branch(const Node &N) {
  const Condition *Test = truthOf(evaluate(N.Children[0]));
  if (Test->Kind == Condition::Fixed)
    return evaluate(N.Children[Test->Truth ? 1 : 2]);

  const std::array Tests = {Test, condition(Condition::Not, Test)};
  std::array<bool, 2> Left{};
  Value Result;
  llvm::SmallVector<const Condition *, 3> Influences{Test};
  for (size_t Side = 0; Side < Tests.size(); ++Side) {
    const size_t Guards = Top->Guards.size();
    Region &Taken = nest(Region::Branch, locate(N), [&] {
      pushGuard(Tests[Side]);
      Top->Left = false;
      const Value Chosen = evaluate(N.Children[Side + 1]);
      Result.add(Chosen);
      if (N.ValueType)
        Influences.push_back(truthOf(Chosen));
      Top->Guards.resize(Guards);
    });
    Taken.Choice = &N;
    Taken.Leaves = Left[Side] = Top->Left;
  }
  Top->Left = Left[0] && Left[1];
  // After an early exit, the rest of the block depends on the test.
  if (Left[0] != Left[1])
    pushGuard(Tests[Left[0] ? 1 : 0]);
  if (N.ValueType)
    Result.Truth = condition(Condition::Mix, Influences);
  return Result;
}

void Interpreter::loop(const Node &N) {
  const size_t Guards = Top->Guards.size();
  Region &Pass = nest(Region::Loop, locate(N), [&] {
    Event &Head = emit(Effect::Loop, nullptr, locate(N));
    const Condition *Continues = truthOf(evaluate(N.Children[0]));
    Top->Loops.push_back({Guards, {condition(Condition::Not, Continues)}});
    evaluate(N.Children[1]);
    Head.Until = condition(Condition::Any, Top->Loops.back().Exits);
    Top->Loops.pop_back();
    Top->Guards.resize(Guards);
  });
  Pass.Counted = N.Number != 0;
  Pass.Caught = Top->Tries > 0;
  Top->Left = false;
}

void Interpreter::tryBlock(const Node &N) {
  ++Top->Tries;
  evaluate(N.Children.front());
  --Top->Tries;
  const size_t Guards = Top->Guards.size();
  for (const Node &Handler : llvm::drop_begin(N.Children)) {
    Region &Caught = nest(Region::Branch, locate(N), [&] {
      pushGuard(condition(Condition::Foreign));
      evaluate(Handler);
      Top->Guards.resize(Guards);
    });
    Caught.Leaves = Top->Left;
  }
  Top->Left = false;
}

/// Notes that the \p Count innermost loops end here.
void Interpreter::exitLoops(size_t Count) {
  for (OpenLoop &Open :
       llvm::MutableArrayRef<OpenLoop>(Top->Loops).take_back(Count)) {
    llvm::SmallVector<const Condition *> OnTheWay;
    for (const auto &Guard : llvm::drop_begin(Top->Guards, Open.FirstGuard))
      OnTheWay.push_back(Guard.first);
    Open.Exits.push_back(OnTheWay.empty()
                             ? condition(Condition::Counter)
                             : condition(Condition::All, OnTheWay));
  }
}

void Interpreter::leave(const Node &N) {
  const Value Operand = N.Children.empty() ? Value() : evaluate(N.Children[0]);
  if (N.Kind == Node::Return) {
    Top->Result.add(Operand);
    Top->Returns.push_back(truthOf(Operand));
    if (!Top->Guards.empty())
      Top->Returns.push_back(Top->Guards.back().second);
  }
  if (N.Kind == Node::Throw)
    emit(Effect::Throw, nullptr, locate(N));
  else if (N.Kind != Node::Continue)
    exitLoops(N.Kind == Node::Break ? 1 : Top->Loops.size());
  Top->Left = true;
}

} // namespace lifecycle
