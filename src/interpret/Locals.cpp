// How a function's local variables are declared, assigned and read.
#include "interpret/Evaluator.h"
#include "interpret/Machine.h"
#include "program/NodeQueries.h"

namespace lifecycle {

void Evaluator::let(const Node &N) {
  const Variable &Declared = Stack.top().Running->Locals[N.Number];
  const Type *Of = Declared.Declared;
  const bool IsReference = Of && Of->Shape == Type::Reference;
  Value Initial = evaluate(N.Children.front());
  if (Of && Of->isIndirect() && Of->argument(0) &&
      N.Children.front().Kind != Node::Unknown)
    identifyByDeclaration(Of->argument(0)->Class.Id, Initial);
  if (Initial.Moved)
    for (AccessPath *P : Initial.Places)
      if (N.Children.front().Kind != Node::Call || P->isMemberOrGlobal())
        addOnce(Stack.top().Taken, P);
  Initial.Moved = false;
  const bool IsSelector = Declared.Name.empty() && !Of;
  const Term *Computed =
      IsSelector || Paths::isTested(Of) ? Route.termOf(Initial) : nullptr;
  Initial.Exact = nullptr;
  // The value of a switch's condition needs no access path.
  if (IsSelector) {
    Initial.Slots.clear();
    Route.bind(Route.variable(&Declared), Computed, Stack.locate(N));
    Stack.top().Locals[N.Number] = std::move(Initial);
    return;
  }
  if (!IsReference)
    Initial.Slots.clear();
  if (Initial.Places.empty()) {
    // Its address may be taken, so it needs an access path of its own.
    const bool Settled = Initial.Constants.size() == 1 && !Initial.Truth;
    const Condition *Inherited = Settled ? nullptr : Tests.truthOf(Initial);
    AccessPath *Own = Objects.fresh(&N, Of);
    Objects.store(Value(Own), Initial, /*First=*/true);
    Initial.add(Value(Own));
    Initial.Truth = Inherited;
  }
  if (Of && Of->Shape == Type::Object && !Libraries.wrapper(Of))
    for (AccessPath *P : Initial.Places)
      if (!P->Parent && P->RootOrigin == AccessPath::Fresh)
        P->RootOrigin = AccessPath::Variable;
  if (Computed)
    Route.bind(Route.local(Declared, Initial), Computed, Stack.locate(N));
  if (Stack.top().Running == Analyzed.Body && Stack.top().IsOutermost &&
      !IsReference)
    for (AccessPath *P : Initial.Places)
      if (!P->Parent && !P->isMemberOrGlobal())
        Places.declareLocal(P, Declared);
  Stack.top().Locals[N.Number] = std::move(Initial);
  if (N.Target || (Of && !IsReference &&
                   (!Of->TriviallyDestructible || Of->Shape == Type::Array)))
    Stack.top().Cleanups.emplace_back(&N, ++Stack.top().Declared);
}

/// Merges a new object with the empty local that it is assigned to, as if the
/// local had been initialised with it.
void Evaluator::moveIntoLocal(const Value &Local, const Type *Declared,
                              const Value &Assigned) {
  if (Local.Places.size() != 1 || Assigned.Places.size() != 1 || !Declared)
    return;
  AccessPath *Home = Local.Places.front()->representative();
  AccessPath *Made = Assigned.Places.front()->representative();
  const auto IsHomeless = [](const AccessPath *P) {
    return !P->Parent && !P->isMemberOrGlobal() &&
           P->origin() != AccessPath::External;
  };
  const bool HoldsByValue =
      Libraries.resourceType(Declared) && Declared->Shape == Type::Object;
  const bool IsEmpty = !Home->Created && Home->PointsTo.empty() &&
                       Declared->Shape != Type::Reference;
  if (IsHomeless(Home) && IsHomeless(Made) && Made->Created &&
      Made->origin() == AccessPath::Fresh && !Made->IsRootsLocal &&
      (HoldsByValue || IsEmpty))
    Places.merge(Made, Home);
}

/// A pointer or a descriptor that is declared first and assigned later has an
/// access path of its own. That stands for no object once the variable gets a
/// member or a global.
static void forgetEmptyPointee(Value &Local, const Type *Declared,
                               const Value &Assigned) {
  if (!Declared || Local.Places.size() != 1 || Assigned.Places.size() != 1)
    return;
  const AccessPath &Own = *Local.Places.front()->representative();
  const AccessPath &New = *Assigned.Places.front()->representative();
  const bool Refers = Declared->Shape == Type::Pointer ||
                      (Declared->Shape == Type::Scalar && New.IsHandle);
  if (Refers && !Own.Parent && Own.origin() == AccessPath::Fresh &&
      !Own.Created && !Own.IsHandle && New.isMemberOrGlobal())
    Local.Places.clear();
}

Value Evaluator::rebind(const Node &N) {
  const Variable &Declared = Stack.top().Running->Locals[N.Number];
  Value Assigned = evaluate(N.Children.front());
  if (N.Children.front().Kind == Node::Local && !Assigned.Places.empty())
    identifyByDeclaration(pointeeOf(Declared.Declared), Assigned);
  Assigned.Slots.clear();
  if (Assigned.IsSharedPointer)
    Assigned = copyOf(std::move(Assigned));
  if (Assigned.Moved)
    for (AccessPath *P : Assigned.Places)
      addOnce(Stack.top().Taken, P);
  Value &Local = Stack.top().Locals[N.Number];
  moveIntoLocal(Local, Declared.Declared, Assigned);
  forgetEmptyPointee(Local, Declared.Declared, Assigned);
  for (AccessPath *&P : Assigned.Places)
    P = P->representative();
  // A variable that takes over a second handle no longer names just one.
  const auto IsOtherHandle = [&](AccessPath *P) {
    return P->representative()->IsHandle &&
           !llvm::is_contained(Assigned.Places, P->representative());
  };
  if (N.Children.front().Kind == Node::Local &&
      llvm::any_of(Local.Places, IsOtherHandle))
    for (AccessPath *P :
         llvm::concat<AccessPath *>(Local.Places, Assigned.Places))
      P->representative()->IsMovedFrom |= P->representative()->IsHandle;
  // A lambda that captured the variable earlier reads it by its access path.
  for (AccessPath *Own : Local.Slots) {
    Out.emit(EventKind::Write, Own, Stack.locate(N)).Numbers =
        Assigned.Constants;
    if (!Assigned.Moved)
      Places.storeIn(Own->representative(), Assigned);
  }
  if (Paths::isTested(Declared.Declared)) {
    const Term *Target = Route.local(Declared, Local);
    // A counter follows its loop's iterations, so do not treat it as arbitrary.
    const bool IsCounted =
        Declared.Counts && N.Children.front().Kind == Node::Unknown;
    Route.bind(Target, IsCounted ? Route.variable(&N) : Route.termOf(Assigned),
               Stack.locate(N));
    Assigned.Exact = Target;
  }
  Local.add(Assigned);
  Local.Moved = false;
  if (Declared.Counts)
    Assigned.Truth = Tests.condition(Condition::Counter);
  return Assigned;
}

Value Evaluator::local(const Node &N) {
  const Variable &Declared = Stack.top().Running->Locals[N.Number];
  Value Result = Stack.top().Locals[N.Number];
  for (AccessPath *Own : Stack.top().Locals[N.Number].Slots)
    llvm::append_range(Result.Places, Own->representative()->PointsTo);
  removeDuplicates(Result.Places);
  if (Paths::isTested(Declared.Declared) ||
      (Declared.Name.empty() && !Declared.Declared))
    Result.Exact = Route.local(Declared, Result);
  else
    Result.Exact = nullptr;
  if (Declared.Reassigned) {
    Result.Truth = Tests.condition(Declared.Counts ? Condition::Counter
                                                   : Condition::Untracked);
    Result.Constants.clear();
    Result.IsReassigned = true;
  }
  return Result;
}

} // namespace lifecycle
