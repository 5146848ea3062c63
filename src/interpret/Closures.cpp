#include "interpret/Closures.h"
#include "interpret/Machine.h"

namespace lifecycle {

/// Recursion can wrap a callback in another without end.
constexpr unsigned DeepestWrapping = 6;

constexpr size_t MostCallbackParameters = 4;

Closures::Closures(Machine &Whole)
    : Index(Whole.Index), Analyzed(Whole.Analyzed), Places(Whole.Places),
      Stack(Whole.Stack), Out(Whole.Out), Tests(Whole.Tests),
      Calls(Whole.Calls), Bodies(Whole.Bodies) {}

const Callable *Closures::makeCallable(Callable New) {
  for (Value &Held : llvm::concat<Value>(New.Captures, New.Bound)) {
    llvm::erase_if(Held.Callables, [&](const Callable *Inner) {
      if (Inner->Wrapping == DeepestWrapping)
        Out.meetBound(Bound::Wrapping, Analyzed.At);
      return Inner->Wrapping == DeepestWrapping;
    });
    for (const Callable *Inner : Held.Callables)
      New.Wrapping = std::max(New.Wrapping, Inner->Wrapping + 1);
  }
  Key Identity{reinterpret_cast<uintptr_t>(New.Target)};
  appendKey(New.Receiver, Identity);
  appendKey(New.Captures, Identity);
  appendKey(New.Bound, Identity);
  Callable &Interned = Callables[std::move(Identity)] = std::move(New);
  Interned.Pass = Places.pass();
  return &Interned;
}

/// Whether \p Code uses the local. Nested lambdas do not count, because in a
/// template every lambda is taken to capture all visible variables.
static bool usesLocal(const Node &Code, size_t Number) {
  if (Code.Kind == Node::Local)
    return static_cast<size_t>(Code.Number) == Number;
  return Code.Kind != Node::Closure &&
         llvm::any_of(Code.Children, [&](const Node &Part) {
           return usesLocal(Part, Number);
         });
}

void Closures::noteLoan(const Node &Closure) {
  const Frame &Maker = Stack.top();
  const Symbol &Name = Closure.Target->Target;
  const Function *Lambda = Index.Facts.function(Name, Name.DeclaredIn);
  const auto IsReference = [](const Variable &V) {
    return !V.Declared || V.Declared->Shape == Type::Reference;
  };
  for (size_t I = 0; Lambda && Maker.Whole && I < Lambda->Captures; ++I) {
    const Node &Captured = Closure.Children[I + 1];
    if (Captured.Kind != Node::Local || !IsReference(Lambda->Locals[I]))
      continue;
    const Variable &Own = Maker.Running->Locals[Captured.Number];
    // An enclosing lambda's captures live as long as that lambda, so skip them.
    if (IsReference(Own) || Captured.Number < Maker.Running->Captures ||
        !usesLocal(Lambda->Body, I))
      continue;
    Lent[Lambda] = {Maker.Whole, Own.Name, Lambda->At, !Maker.Loops.empty(),
                    Maker.Whole->Items.size()};
    return;
  }
}

Value Closures::callablesOf(const Value &V, StringRef Entry) {
  Value Found;
  Found.Callables = V.Callables;
  for (AccessPath *P : V.Places) {
    P = P->representative();
    for (const Callable *Stored : P->Callables)
      addOnce(Found.Callables, Stored);
    // A function object assigned from another calls that one's targets.
    for (AccessPath *Source : P->PointsTo)
      for (const Callable *Stored : Source->representative()->Callables)
        addOnce(Found.Callables, Stored);
    for (const Class *Actual : Calls.classesAt(P)) {
      if (const Method *M = Index.findMethod(*Actual, [&](const Method &M) {
            return M.Signature->Name == Entry;
          })) {
        Value Object(P);
        Object.IsSharedPointer = V.IsSharedPointer;
        addOnce(Found.Callables, makeCallable({M->Signature, Object, {}, {}}));
      }
    }
  }
  return Found;
}

/// The callbacks in the fields of a structure, or attached to an emitter.
Value Closures::callablesUnder(const Value &V) {
  Value Found;
  AccessPathList Pending = V.Places;
  while (!Pending.empty()) {
    const AccessPath *Next = Pending.pop_back_val()->representative();
    for (const Callable *Stored : Next->Callables)
      addOnce(Found.Callables, Stored);
    const bool Ours = Next->inRoot() && !Next->Parent;
    for (const auto &[Via, Part] : Next->Children)
      if (Part->Linked && Part->Parent == Next &&
          (Via.Kind == Selector::Signal ||
           (!Ours && !Places.classOf(Part->Declared))))
        Pending.push_back(Part);
  }
  return Found;
}

Value Closures::invokeOne(const Callable &C, CallSite Site) {
  Site.Target = C.Target;
  Site.Receiver = C.Receiver;
  // A placeholder bound as the object means the call's first argument.
  const bool TakesObject = C.Target->IsMethod && C.Receiver.Places.empty() &&
                           !C.Bound.empty() && C.Bound.front().Places.empty() &&
                           !Site.Arguments.empty();
  Site.Arguments.insert(Site.Arguments.begin() + TakesObject,
                        C.Bound.begin() + TakesObject, C.Bound.end());
  if (C.Target->Name.empty()) {
    const Function *Lambda =
        Index.Facts.function(C.Target->Target, C.Target->Target.DeclaredIn);
    return Lambda ? Bodies.enter(*Lambda, std::move(Site), C.Captures, {})
                  : Value();
  }
  if (C.Target->IsMethod && C.Receiver.Places.empty() &&
      !Site.Arguments.empty()) {
    Site.Receiver = std::move(Site.Arguments.front());
    Site.Arguments.erase(Site.Arguments.begin());
  }
  return Calls.call(Site);
}

Value Closures::invoke(const Value &Function, const CallSite &Site) {
  Out.emitEach(EventKind::Use, Function.Places, Site.At);
  const Value Targets = callablesOf(Function);
  if (Targets.Callables.empty()) {
    Out.emitEscape(Reason::UnknownCallee, nullptr, Site.At);
    for (const Value &Argument : Site.Arguments)
      for (AccessPath *P : Argument.Places)
        Out.emitEscape(Reason::UnknownCallee, P, Site.At);
    return {};
  }
  if (Targets.Callables.size() == 1)
    return invokeOne(*Targets.Callables.front(), Site);
  // Which of them runs, and in what order, is not known.
  Value Result;
  for (const Callable *Target : Targets.Callables)
    Out.nest(Region::Branch, Site.At,
             [&] { Result.add(invokeOne(*Target, Site)); })
        .Choice = Stack.top().Out;
  Result.Truth = Tests.condition(Condition::Untracked);
  return Result;
}

void Closures::mayRun(Region::Form How, const Value &Function, CallSite Site) {
  const Narrowing Outer = Stack.top().Narrowed;
  if (How != Region::Nested)
    Stack.top().Narrowed = {};
  Out.nest(How, Site.At, [&] {
    for (const Callable *Target : Function.Callables)
      invokeOne(*Target, Site);
  });
  Stack.top().Narrowed = Outer;
}

Values Closures::argumentsFrom(const Value &Emitter) {
  Values Arguments{Emitter};
  // The emitter's user data is the last parameter. The number of parameters
  // varies, so pass it in every position after the first.
  if (llvm::any_of(Emitter.Places, [](AccessPath *P) {
        return P->representative()->hasPart(HandedIn);
      }))
    Arguments.resize(MostCallbackParameters,
                     Places.member(Emitter, HandedIn, nullptr));
  return Arguments;
}

void Closures::trigger(const Value &Emitter, const CallSite &Site) {
  // Stored callbacks can lead back to this very call.
  if (!Triggering.insert(Site.Origin).second)
    return;
  mayRun(Region::Posted, callablesUnder(Emitter),
         {nullptr, {}, argumentsFrom(Emitter), Site.Origin, Site.At});
  Triggering.erase(Site.Origin);
}

std::vector<const Function *> Closures::idleLambdas() const {
  std::vector<const Function *> Idle;
  for (const Callable &C : llvm::make_second_range(Callables)) {
    const Symbol &Name = C.Target->Target;
    const Function *Body = Index.Facts.function(Name, Name.DeclaredIn);
    if (Body && Body->Kind == Function::Lambda && !Bodies.hasReached(*Body) &&
        llvm::any_of(C.Receiver.Places, [](AccessPath *P) {
          return P->representative()->inRoot();
        }))
      addOnce(Idle, Body);
  }
  llvm::sort(
      Idle, [](const Function *A, const Function *B) { return A->At < B->At; });
  return Idle;
}

} // namespace lifecycle
