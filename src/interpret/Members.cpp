// The access paths that globals, members and elements stand for.

#include "interpret/Evaluator.h"
#include "interpret/Machine.h"
#include "program/NodeQueries.h"

namespace lifecycle {

Value Evaluator::global(const Node &N) {
  return Places.load(Globals.placeOf(*N.Target, Stack.locate(N)));
}

Value Evaluator::container(const Node &N) {
  Value Result;
  for (AccessPath *Around : evaluate(N.Children.front()).Places) {
    for (int64_t Level = 0; Around && Level < N.Number; ++Level)
      Around = Around->Parent;
    // The head of an intrusive list lies in a struct that is not an entry.
    const Type *Actual = Around ? Around->Declared : nullptr;
    const uint64_t Struct =
        Actual && Actual->Class ? Actual->Class.Id : pointeeOf(Actual);
    if (Struct == 0 || pointeeOf(N.ValueType) == 0 ||
        Struct == pointeeOf(N.ValueType))
      Result.add(Value(Around));
  }
  return Result;
}

/// For `&s.member`, the node has the pointer's type, so look up the member's.
const Type *Evaluator::typeOfField(const Node &N) const {
  const Field *Member = N.ValueType && N.ValueType->Shape == Type::Pointer
                            ? Facts.fieldOf(N.Number, N.Name)
                            : nullptr;
  return Member && Member->Declared ? Member->Declared : N.ValueType;
}

/// C code passes structs through `void *` and tables. So if the root is a
/// struct, an object of that type from unknown code is assumed to be the root.
void Evaluator::identifyByDeclaration(uint64_t Struct, Value &Object) {
  if (Analyzed.Kind != Owner::Struct ||
      symbolOf(*Analyzed.OfClass).Id != Struct || !Object.Constants.empty())
    return;
  const auto IsExternal = [](const AccessPath *P) {
    return P->origin() == AccessPath::External;
  };
  // The head of a list may also point to the root's successor, which is no
  // other.
  const bool IsHeadOfList =
      !Object.Slots.empty() &&
      llvm::all_of(Object.Places,
                   [&](const AccessPath *P) {
                     return IsExternal(P) || (P->inRoot() && P->Depth <= 1);
                   }) &&
      llvm::all_of(Object.Slots, [](const AccessPath *P) {
        return P->origin() == AccessPath::External ||
               P->origin() == AccessPath::Global;
      });
  if (IsHeadOfList || llvm::all_of(Object.Places, IsExternal))
    Object.Places = {Places.self()};
}

Value Evaluator::variable(const Node &N, bool Reads) {
  Value Result =
      N.Kind == Node::Global ? global(N) : evaluate(N.Children.front());
  if (N.Kind == Node::Field) {
    const Wrapper *Holder = Libraries.wrapper(Result.Static);
    if (!Holder)
      Holder = Libraries.wrapper(Libraries.content(Result.Static));
    if (Holder && llvm::is_contained(Holder->Fields, N.Name))
      return N.Name == Holder->Fields.front() ? Places.keyOf(Result) : Result;
    identifyByDeclaration(N.Number, Result);
    for (AccessPath *&P : Result.Places)
      P = Places.viewAs(P, N.Number);
    Result = Places.member(Result, Selector::member(N.Name), typeOfField(N));
  }
  if (Reads)
    Out.emitEach(EventKind::Read, Result.Slots, Stack.locate(N));
  if (N.ValueType && Result.Slots.size() == 1 && Result.Slots[0]->Declared &&
      Result.Slots[0]->Declared->Shape == Type::Reference)
    Result.Slots = Result.Places;
  return Result;
}

/// Assigning to a reference to a local, such as an out-parameter, stores there.
Value Evaluator::assignee(const Node &N) {
  Value Target = evaluate(N, /*Reads=*/false);
  if (Target.Slots.empty() && N.Kind == Node::Local)
    llvm::copy_if(Target.Places, std::back_inserter(Target.Slots),
                  [](const AccessPath *P) { return !P->isMemberOrGlobal(); });
  return Target;
}

Value Evaluator::subscript(const Node &N) {
  const Values Operands = evaluateFrom(N, 0);
  Places.addKey(Operands.front(), Operands.back());
  Value Result = Places.elementOf(Operands.front());
  // Only a range-based for loop takes an element without an index.
  if (Operands.size() == 1)
    Result.iterate(Direction::Forward);
  Result.Truth = Tests.condition(Condition::Untracked);
  Out.emitEach(EventKind::Read, Result.Slots, Stack.locate(N));
  return Result;
}

/// Evaluates the target of an initialiser: a reference itself, not its
/// referent.
Value Evaluator::evaluateSlot(const Node &N) {
  return N.Kind == Node::Global
             ? global(N)
             : Places.member(Stack.top().This, Selector::member(N.Name),
                             N.ValueType);
}

} // namespace lifecycle
