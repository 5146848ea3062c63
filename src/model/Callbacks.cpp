// The interpreter's lambdas, bound functions and function objects.
#include "model/Interpreter.h"

namespace lifecycle {

/// Recursion can wrap a callback in another without end.
constexpr unsigned DeepestWrapping = 6;
constexpr size_t MostCallbackParameters = 4;

void Interpreter::appendKey(const Value &V, Key &To) {
  const auto Add = [&](const void *Part) {
    To.push_back(reinterpret_cast<uintptr_t>(Part));
  };
  To.push_back(V.Places.size() << 24U | V.Slots.size() << 16U |
               V.Callables.size() << 8U | V.Constants.size() << 1U | V.Shares);
  for (Place *P : llvm::concat<Place *const>(V.Places, V.Slots))
    Add(P->current());
  llvm::for_each(V.Callables, Add);
  llvm::append_range(To, V.Constants);
  Add(V.Text.data());
  To.push_back(V.Truth ? V.Truth->Kind + 1 : 0);
}

void Interpreter::appendKey(const Values &List, Key &To) {
  To.push_back(List.size());
  for (const Value &V : List)
    appendKey(V, To);
}

const Callable *Interpreter::makeCallable(Callable New) {
  for (Value &Held : llvm::concat<Value>(New.Captures, New.Bound)) {
    llvm::erase_if(Held.Callables, [](const Callable *Inner) {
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
  Interned.Pass = Pass;
  return &Interned;
}

Value Interpreter::callablesOf(const Value &V, StringRef Entry) {
  Value Found;
  Found.Callables = V.Callables;
  for (Place *P : V.Places) {
    P = P->current();
    for (const Callable *Stored : P->Callables)
      addOnce(Found.Callables, Stored);
    for (const Class *Actual : classesAt(P)) {
      if (const Method *M = findMethod(*Actual, [&](const Method &M) {
            return M.Signature->Name == Entry;
          })) {
        Value Object(P);
        Object.Shares = V.Shares;
        addOnce(Found.Callables, makeCallable({M->Signature, Object, {}, {}}));
      }
    }
  }
  return Found;
}

/// The callbacks in the fields of a structure, or attached to an emitter.
Value Interpreter::callablesUnder(const Value &V) {
  Value Found;
  PlaceList Pending = V.Places;
  while (!Pending.empty()) {
    const Place *Next = Pending.pop_back_val()->current();
    for (const Callable *Stored : Next->Callables)
      addOnce(Found.Callables, Stored);
    const bool Ours = Next->inSubject() && !Next->Parent;
    for (const auto &[Step, Part] : Next->Children)
      if (Part->Linked && Part->Parent == Next &&
          (Step.front() == '@' || (!Ours && !classOf(Part->Declared))))
        Pending.push_back(Part);
  }
  return Found;
}

Value Interpreter::invokeOne(const Callable &C, CallSite Site) {
  Site.Target = C.Target;
  Site.Receiver = C.Receiver;
  Site.Arguments.insert(Site.Arguments.begin(), C.Bound.begin(), C.Bound.end());
  if (C.Target->Name.empty()) {
    const Function *Lambda =
        Known.Facts.function(C.Target->Target, C.Target->Target.DeclaredIn);
    return Lambda ? enter(*Lambda, std::move(Site), C.Captures, {}) : Value();
  }
  if (C.Target->IsMethod && C.Receiver.Places.empty() &&
      !Site.Arguments.empty()) {
    Site.Receiver = std::move(Site.Arguments.front());
    Site.Arguments.erase(Site.Arguments.begin());
  }
  return call(std::move(Site));
}

Value Interpreter::invoke(const Value &Function, const CallSite &Site) {
  emitEach(Effect::Use, Function.Places, Site.At);
  const Value Targets = callablesOf(Function);
  if (Targets.Callables.empty()) {
    emit(Effect::Escape, nullptr, Site.At);
    for (const Value &Argument : Site.Arguments)
      emitEach(Effect::Escape, Argument.Places, Site.At);
    return {};
  }
  if (Targets.Callables.size() == 1)
    return invokeOne(*Targets.Callables.front(), Site);
  // Which of them runs, and in what order, is not known.
  Value Result;
  for (const Callable *Target : Targets.Callables)
    nest(Region::Branch, Site.At, [&] {
      Result.add(invokeOne(*Target, Site));
    }).Choice = Top->Out;
  Result.Truth = condition(Condition::Foreign);
  return Result;
}

void Interpreter::mayRun(Region::Form How, const Value &Function,
                         CallSite Site) {
  const Narrowing Outer = Top->Narrowed;
  if (How != Region::Nested)
    Top->Narrowed = {};
  nest(How, Site.At, [&] {
    for (const Callable *Target : Function.Callables)
      invokeOne(*Target, Site);
  });
  Top->Narrowed = Outer;
}

void Interpreter::trigger(const Value &Emitter, const CallSite &Site) {
  // Stored callbacks can lead back to this very call.
  if (!Triggering.insert(Site.Origin).second)
    return;
  Values Arguments{Emitter};
  // User data that the emitter keeps comes last, however many parameters there
  // are.
  if (llvm::any_of(Emitter.Places, [](Place *P) {
        return P->current()->Children.count(HandedIn);
      }))
    Arguments.resize(MostCallbackParameters,
                     member(Emitter, HandedIn, nullptr));
  mayRun(Region::Posted, callablesUnder(Emitter),
         {nullptr, {}, Arguments, Site.Origin, Site.At});
  Triggering.erase(Site.Origin);
}

StringRef Interpreter::attachedTo(StringRef Signal) {
  return Steps.save("@" + Signal);
}

/// The functions that a call hands over, with the arguments that it binds.
Value Interpreter::callbackOf(const CallRule &Rule, const CallSite &Site) {
  const StringRef Entry =
      Rule.Entry.empty() ? "operator()" : StringRef(Rule.Entry);
  Value Given = operand(Rule.Callback, Rule, Site);
  size_t After = Rule.Callback.Index + 1;
  Value Found;
  if (Rule.Callback.Kind == Operand::Any) {
    for (size_t I = 0; I < Site.Arguments.size(); ++I) {
      const Value Next = callablesOf(Site.Arguments[I], Entry);
      if (!Next.Callables.empty() && Found.Callables.empty())
        After = I + 1;
      if (Found.Callables.empty() || Rule.Passes.Kind != Operand::Rest)
        Found.add(Next);
    }
  } else {
    Found = callablesOf(Given, Entry);
  }
  if (Found.Callables.empty() && Rule.Entry.empty() &&
      Rule.Callback.Kind != Operand::Any)
    Found = callablesUnder(Given);

  Values Bound;
  if (Rule.Passes.Kind == Operand::Rest)
    for (size_t I = After; I < Site.Arguments.size(); ++I)
      Bound.push_back(copyOf(Site.Arguments[I]));
  for (const Callable *&Target : Found.Callables) {
    Callable Complete = *Target;
    llvm::append_range(Complete.Bound, Bound);
    if (Complete.Target->IsMethod && Complete.Receiver.Places.empty() &&
        Complete.Bound.empty())
      Complete.Receiver = operand(Rule.Passes, Rule, Site);
    Target = makeCallable(std::move(Complete));
  }
  return Found;
}

const Region *Interpreter::registerCallback(const CallRule &Rule,
                                            const CallSite &Site,
                                            const Value &Handle) {
  // However many ways lead to the call, it hands over the same callback.
  Key Identity{reinterpret_cast<uintptr_t>(&Rule),
               reinterpret_cast<uintptr_t>(Site.Origin), Top->Distance};
  appendKey(Handle, Identity);
  appendKey(Site.Receiver, Identity);
  for (Value Argument : Site.Arguments) {
    llvm::erase_if(Argument.Places, [](Place *P) {
      P = P->current();
      return !P->isLasting() && !P->matters() && P->Constructed.empty();
    });
    Argument.Slots.clear();
    appendKey(Argument, Identity);
  }
  const Region *&Body = Registered[std::move(Identity)];
  if (!Body) {
    Callbacks.push_back(
        {&Regions.emplace_back(), &Rule, Site, Handle, Top->Distance});
    Body = Callbacks.back().Out;
  }
  return Body;
}

void Interpreter::runCallbacks() {
  for (; !Callbacks.empty(); Callbacks.pop_front()) {
    Frame Root;
    Root.Identity = Callbacks.front().Registration.Origin;
    Root.Out = Callbacks.front().Out;
    Root.Distance = Callbacks.front().Distance;
    runIn(Root, [&] { runCallback(Callbacks.front()); });
  }
}

static void addKept(const Catalog &Libraries, const Callable &C, Region &To) {
  for (const Value &Held : llvm::concat<const Value>(
           llvm::ArrayRef<Value>(C.Receiver), C.Captures, C.Bound)) {
    const Wrapper *Holder = Libraries.wrapper(Held.Static);
    for (Place *P : Held.Shares ? Held.Places : PlaceList()) {
      addOnce(To.Keeps, P);
      if (Holder && Holder->Holds == Wrapper::Shared)
        addOnce(To.Owns, P);
    }
    for (const Callable *Inner : Held.Callables)
      addKept(Libraries, *Inner, To);
  }
}

void Interpreter::runCallback(const PendingCallback &Pending) {
  const CallRule &Rule = *Pending.Rule;
  const CallSite &Site = Pending.Registration;
  const Value Found = Rule.Callback ? callbackOf(Rule, Site) : Value();
  Pending.Out->HasCallback = !Found.Callables.empty();
  for (const Callable *Target : Found.Callables) {
    addKept(Libraries, *Target, *Pending.Out);
    invokeOne(*Target, {nullptr,
                        {},
                        callbackArguments(*Target, Pending),
                        Site.Origin,
                        Site.At});
  }
  // The object goes to a function that is not known, or to a known method.
  if (Found.Callables.empty() && !hasAny(Rule.Does, Effect::Keep))
    emitEach(
        Effect::Escape,
        operand(Rule.Words.empty() ? Rule.Passes : Rule.Callback, Rule, Site)
            .Places,
        Site.At);
  if (hasAny(Rule.Does, Effect::Start))
    runLibrarysPart(Pending, /*Overridden=*/!Rule.Entry.empty() &&
                                 !Found.Callables.empty());
}

/// What started work does besides calling its callback.
void Interpreter::runLibrarysPart(const PendingCallback &Pending,
                                  bool Overridden) {
  const CallRule &Rule = *Pending.Rule;
  const CallSite &Site = Pending.Registration;
  if (!Rule.Emits.empty())
    for (const Callable *Slot :
         callablesOf(member(Pending.Handle, attachedTo(Rule.Emits), nullptr))
             .Callables)
      invokeOne(*Slot, {nullptr, {}, {}, Site.Origin, Site.At});
  for (Place *Handle : Pending.Handle.Places) {
    Handle = Handle->current();
    const bool HasOtherBody = Handle->Maker && Handle->Maker != Rule.Resource &&
                              Handle->Maker->Runs == RunsOn::OwnThread;
    if (hasAny(Rule.Does, Effect::Block) && !Overridden && !HasOtherBody &&
        Rule.Resource->Runs == RunsOn::OwnThread)
      emit(Effect::Block, Handle, Site.At).Resource = Rule.Resource;
    if (Handle->Children.count(HandedIn) &&
        (Rule.Callback.Kind != Operand::Argument || !Pending.Out->HasCallback))
      emitEach(Effect::Use, member(Value(Handle), HandedIn, nullptr).Places,
               Site.At);
  }
}

/// A C callback gets the user data in its untyped pointer, or else in its last
/// parameter, and the handle in its first.
Values Interpreter::callbackArguments(const Callable &C,
                                      const PendingCallback &Pending) {
  const CallRule &Rule = *Pending.Rule;
  const Function *Body = Known.Facts.function(
      C.Target->Target,
      C.Target->Name.empty() ? C.Target->Target.DeclaredIn : Home);
  const size_t Taken =
      C.Bound.size() -
      (C.Target->IsMethod && C.Receiver.Places.empty() && !C.Bound.empty());
  Values Arguments(
      Body ? Body->Parameters - std::min<size_t>(Taken, Body->Parameters) : 1);
  if (Arguments.empty())
    return Arguments;
  const auto Declared = [&](size_t I) {
    return Body ? Body->Locals[Body->Captures + Taken + I].Declared : nullptr;
  };
  for (Value &Argument : Arguments)
    Argument.Truth = condition(Condition::Outcome);
  if (Declared(0) && Declared(0)->Shape == Type::Pointer)
    Arguments.front() = Pending.Handle;
  const bool WasKept =
      !Rule.Passes && llvm::any_of(Pending.Handle.Places, [](Place *P) {
        return P->current()->Children.count(HandedIn);
      });
  if (WasKept || (Rule.Passes && Rule.Passes.Kind != Operand::Rest)) {
    size_t Receives = Arguments.size() - 1;
    for (size_t I = 0; I < Arguments.size(); ++I)
      if (Declared(I) && Declared(I)->Shape == Type::Pointer &&
          !Declared(I)->argument(0))
        Receives = I;
    Arguments[Receives] =
        WasKept ? member(Pending.Handle, HandedIn, nullptr)
                : operand(Rule.Passes, Rule, Pending.Registration);
    // A structure that holds the callback holds the user data as well.
    if (!WasKept && Rule.Passes.Kind == Rule.Callback.Kind &&
        Rule.Passes.Index == Rule.Callback.Index)
      Arguments[Receives] = partLike(Arguments[Receives], Declared(Receives));
  }
  return Arguments;
}

Value Interpreter::partLike(const Value &Whole, const Type *Wanted) {
  for (Place *P : Whole.Places)
    for (const auto &[Step, Part] : P->current()->Children)
      if (Wanted && Part->Declared && Part->Declared->Name == Wanted->Name &&
          Part->Declared->Shape == Wanted->Shape)
        return load(Part->current());
  return {};
}

} // namespace lifecycle
