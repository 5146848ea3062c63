#include "interpret/Callbacks.h"
#include "interpret/Machine.h"
#include "program/NodeQueries.h"
#include <csignal>

namespace lifecycle {

static void addKept(const Catalog &Libraries, const Callable &C, Region &To) {
  for (const Value &Held : llvm::concat<const Value>(
           llvm::ArrayRef<Value>(C.Receiver), C.Captures, C.Bound)) {
    const Wrapper *Holder = Libraries.wrapper(Held.Static);
    for (AccessPath *P :
         Held.IsSharedPointer ? Held.Places : AccessPathList()) {
      addOnce(To.Keeps, P);
      if (Holder && Holder->Holds == Wrapper::Shared)
        addOnce(To.Owns, P);
    }
    for (const Callable *Inner : Held.Callables)
      addKept(Libraries, *Inner, To);
  }
}

/// A C callback cannot capture a shared pointer, so it is passed one on the
/// heap.
static void addKeptByUserData(const Catalog &Libraries, const Value &Data,
                              Region &To) {
  const Wrapper *Holder = Data.Static && Data.Static->Shape == Type::Pointer
                              ? Libraries.wrapper(Data.Static->argument(0))
                              : nullptr;
  // The address of a member is no share of its own.
  if (Holder &&
      (Holder->Holds == Wrapper::Shared || Holder->Holds == Wrapper::Weak) &&
      llvm::none_of(Data.Slots,
                    [](const AccessPath *P) { return P->isMemberOrGlobal(); }))
    for (AccessPath *P : Data.Places)
      addOnce(To.Keeps, P);
}

static void addIfCopy(const Type *Taken, const Value &Held, Region &To) {
  if (Taken && Taken->Shape == Type::Scalar)
    for (AccessPath *P : Held.Places)
      addOnce(To.Copies, P);
}

static void addCopies(const Program &Facts, const Callable &C, Region &To) {
  for (const Value &Argument : C.Bound)
    addIfCopy(Argument.Static, Argument, To);
  const Symbol &Name = C.Target->Target;
  if (const Function *Lambda = Facts.function(Name, Name.DeclaredIn))
    for (const auto &[Declared, Held] : llvm::zip(Lambda->Locals, C.Captures))
      addIfCopy(Declared.Declared, Held, To);
}

Callbacks::Callbacks(Machine &Whole)
    : Index(Whole.Index), Libraries(Whole.Index.Libraries),
      Analyzed(Whole.Analyzed), Places(Whole.Places), Stack(Whole.Stack),
      Out(Whole.Out), Tests(Whole.Tests), Expressions(Whole.Expressions),
      Functions(Whole.Functions), Library(Whole.Library), Policy(Whole.Policy) {
}

/// Returns the callbacks that a call passes, with the arguments that it binds.
Value Callbacks::callbackOf(const CallRule &Rule, const CallSite &Site) {
  const StringRef Entry =
      Rule.Entry.empty() ? "operator()" : StringRef(Rule.Entry);
  Value Given = Library.operand(Rule.Callback, Rule, Site);
  size_t After = Rule.Callback.Index + 1;
  Value Found;
  if (Rule.Callback.Kind == Operand::Any) {
    for (size_t I = 0; I < Site.Arguments.size(); ++I) {
      const Value Next = Functions.callablesOf(Site.Arguments[I], Entry);
      if (!Next.Callables.empty() && Found.Callables.empty())
        After = I + 1;
      if (Found.Callables.empty() || Rule.Passes.Kind != Operand::Rest)
        Found.add(Next);
    }
  } else {
    Found = Functions.callablesOf(Given, Entry);
  }
  if (Found.Callables.empty() && Rule.Entry.empty() &&
      Rule.Callback.Kind != Operand::Any)
    Found = Functions.callablesUnder(Given);

  Values Bound;
  if (Rule.Passes.Kind == Operand::Rest)
    for (size_t I = After; I < Site.Arguments.size(); ++I)
      Bound.push_back(Expressions.copyOf(Site.Arguments[I]));
  for (const Callable *&Target : Found.Callables) {
    Callable Complete = *Target;
    llvm::append_range(Complete.Bound, Bound);
    if (Complete.Target->IsMethod && Complete.Receiver.Places.empty() &&
        Complete.Bound.empty())
      Complete.Receiver = Library.operand(Rule.Passes, Rule, Site);
    Target = Functions.makeCallable(std::move(Complete));
  }
  return Found;
}

const Region *Callbacks::registerCallback(const CallRule &Rule, CallSite Site,
                                          const Value &Handle) {
  // One sigaction structure is often filled anew for each signal.
  if (hasAny(Rule.Does, Effect::InSignal) &&
      Rule.Callback.Index < Site.Arguments.size()) {
    Value &Action = Site.Arguments[Rule.Callback.Index];
    if (Action.Places.size() == 1 && Action.Places.front()->Callables.empty())
      Action = Places.lastFunctionIn(Action.Places.front()).value_or(Action);
  }
  // The call registers the same callback, whichever path reaches it.
  Key Identity{reinterpret_cast<uintptr_t>(&Rule),
               reinterpret_cast<uintptr_t>(Site.Origin)};
  appendKey(Handle, Identity);
  appendKey(Site.Receiver, Identity);
  for (Value Argument : Site.Arguments) {
    llvm::erase_if(Argument.Places, [](AccessPath *P) {
      P = P->representative();
      return !P->isMemberOrGlobal() && !P->holdsHandleOrLink() &&
             P->Constructed.empty();
    });
    Argument.Slots.clear();
    appendKey(Argument, Identity);
  }
  auto &[Body, Distance] = Registered[std::move(Identity)];
  if (!Body || Stack.top().Distance < Distance) {
    Distance = Stack.top().Distance;
    Waiting.push_back({&Out.newRegion(), &Rule, Site, Handle, Distance});
    Body = Waiting.back().Out;
  }
  return Body;
}

/// Returns the first termination signal that the handler is installed for.
std::optional<int64_t> Callbacks::signalTaken(const PendingCallback &Handler) {
  const auto Numbers = Library.signalsOf(*Handler.Rule, Handler.Registration);
  for (const int64_t Signal : {SIGTERM, SIGINT, SIGHUP, SIGQUIT})
    if (llvm::is_contained(Numbers, Signal))
      return Signal;
  return std::nullopt;
}

void Callbacks::runCallbacks() {
  for (; !Waiting.empty(); Waiting.pop_front()) {
    Frame Root;
    Root.Identity = Waiting.front().Registration.Origin;
    Root.Out = Waiting.front().Out;
    const auto Run = [&] {
      Stack.runIn(Root, [&] { runCallback(Waiting.front()); });
    };
    // Handlers decide how the program ends, so follow them at any distance.
    if (Analyzed.hasHandlers() &&
        hasAny(Waiting.front().Rule->Does, Effect::InSignal) &&
        signalTaken(Waiting.front())) {
      Policy.runAsHandler(Run);
    } else if (Analyzed.Kind != Owner::Installer) {
      Root.Distance = Waiting.front().Distance;
      Run();
    }
  }
}

void Callbacks::runCallback(const PendingCallback &Pending) {
  const CallRule &Rule = *Pending.Rule;
  const CallSite &Site = Pending.Registration;
  // A handle that the call returns runs the callbacks attached to it later.
  const Value Found = Rule.Callback.Kind == Operand::Result
                          ? Functions.callablesUnder(Pending.Handle)
                      : Rule.Callback ? callbackOf(Rule, Site)
                                      : Value();
  Pending.Out->HasCallback = !Found.Callables.empty();
  if (Rule.Passes.Kind == Operand::Argument &&
      Rule.Passes.Index < Site.Arguments.size()) {
    const Value &Data = Site.Arguments[Rule.Passes.Index];
    addKeptByUserData(Libraries, Data, *Pending.Out);
    addIfCopy(Data.Static, Data, *Pending.Out);
  }
  for (const Callable *Target : Found.Callables) {
    addKept(Libraries, *Target, *Pending.Out);
    addCopies(Index.Facts, *Target, *Pending.Out);
    Functions.invokeOne(*Target, {nullptr,
                                  {},
                                  callbackArguments(*Target, Pending),
                                  Site.Origin,
                                  Site.At});
  }
  // With no known callback or catalogued entry method, the user data escapes.
  if (Found.Callables.empty() && !runCataloguedEntry(Pending) &&
      !hasAny(Rule.Does, Effect::Keep))
    Out.emitEach(EventKind::Escape,
                 Library
                     .operand(Rule.Words.empty() ? Rule.Passes : Rule.Callback,
                              Rule, Site)
                     .Places,
                 Site.At);
  if (hasAny(Rule.Does, Effect::Start))
    runLibrarysPart(Pending, /*Overridden=*/!Rule.Entry.empty() &&
                                 !Found.Callables.empty());
}

/// If the object to run is of a library type, applies its entry method's
/// effects.
bool Callbacks::runCataloguedEntry(const PendingCallback &Pending) {
  const CallRule &Rule = *Pending.Rule;
  CallSite Site = Pending.Registration;
  Site.Receiver = Library.operand(Rule.Callback, Rule, Site);
  Site.Arguments.clear();
  const Type *Of = Site.Receiver.Places.size() == 1
                       ? Site.Receiver.Places.front()->Declared
                       : nullptr;
  if (Rule.Entry.empty() || !Of || !Site.Target->IsMethod)
    return false;
  const RuleList Rules = Libraries.rulesFor(*Of, Rule.Entry);
  for (const CallRule *Entry : Rules)
    Library.applyEffects(*Entry, Site);
  return !Rules.empty();
}

/// Models the library's own actions for started work, apart from calling its
/// callback.
void Callbacks::runLibrarysPart(const PendingCallback &Pending,
                                bool Overridden) {
  const CallRule &Rule = *Pending.Rule;
  const CallSite &Site = Pending.Registration;
  if (!Rule.Emits.empty())
    for (const Callable *Slot :
         Functions
             .callablesOf(Places.member(
                 Pending.Handle, {Selector::Signal, Rule.Emits}, nullptr))
             .Callables)
      Functions.invokeOne(*Slot, {nullptr, {}, {}, Site.Origin, Site.At});
  for (AccessPath *Handle : Pending.Handle.Places) {
    Handle = Handle->representative();
    const bool HasOtherBody = Handle->CreatedAs &&
                              Handle->CreatedAs != Rule.Resource &&
                              Handle->CreatedAs->Runs == RunsOn::OwnThread;
    if (hasAny(Rule.Does, Effect::Block) && !Overridden && !HasOtherBody &&
        Rule.Resource->Runs == RunsOn::OwnThread)
      Out.emit(Effect::Block, Handle, Site.At).Resource = Rule.Resource;
    if (Handle->hasPart(HandedIn) &&
        (Rule.Callback.Kind != Operand::Argument || !Pending.Out->HasCallback))
      Out.emitEach(EventKind::Use,
                   Places.member(Value(Handle), HandedIn, nullptr).Places,
                   Site.At);
  }
}

static bool pointsToTypeOf(const Type *Parameter, const Value &Object) {
  const Type *Pointee = Parameter && Parameter->Shape == Type::Pointer
                            ? Parameter->argument(0)
                            : nullptr;
  return Pointee && !Pointee->Name.empty() &&
         llvm::any_of(Object.Places, [&](const AccessPath *P) {
           const Type *Held = P->Declared && P->Declared->isIndirect()
                                  ? P->Declared->argument(0)
                                  : P->Declared;
           return Held && Held->Name == Pointee->Name;
         });
}

/// Builds the arguments of a C callback. The user data goes to the `void *`
/// parameter, or else the last; the handle to the parameter of its type, or
/// else the first; and the event loop to the parameter of its type.
Values Callbacks::callbackArguments(const Callable &C,
                                    const PendingCallback &Pending) {
  const CallRule &Rule = *Pending.Rule;
  const Function *Body = Index.Facts.function(
      C.Target->Target,
      C.Target->Name.empty() ? C.Target->Target.DeclaredIn : Analyzed.home());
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
    Argument.Truth = Tests.condition(Condition::CallbackStatus);
  size_t TakesHandle = 0;
  for (size_t I = 0; I < Arguments.size(); ++I)
    if (pointsToTypeOf(Declared(I), Pending.Handle) &&
        !pointsToTypeOf(Declared(TakesHandle), Pending.Handle))
      TakesHandle = I;
  // A library does not pass its handle as one of the project's classes.
  if (const Type *Taken = Declared(TakesHandle);
      Taken && Taken->Shape == Type::Pointer &&
      (pointeeOf(Taken) == 0 || pointsToTypeOf(Taken, Pending.Handle)))
    Arguments[TakesHandle] = Pending.Handle;
  const Value Loop = Library.operand(Rule.Source, Rule, Pending.Registration);
  for (size_t I = 0; I < Arguments.size(); ++I)
    if (pointsToTypeOf(Declared(I), Loop) &&
        !pointsToTypeOf(Declared(I), Pending.Handle))
      Arguments[I] = Loop;
  if (const auto Signal = hasAny(Rule.Does, Effect::InSignal)
                              ? signalTaken(Pending)
                              : std::nullopt) {
    Arguments.front() = {};
    Arguments.front().Constants = {*Signal};
  }
  const bool WasKept =
      !Rule.Passes && llvm::any_of(Pending.Handle.Places, [](AccessPath *P) {
        return P->representative()->hasPart(HandedIn);
      });
  if (WasKept || (Rule.Passes && Rule.Passes.Kind != Operand::Rest)) {
    size_t Receives = Arguments.size() - 1;
    for (size_t I = 0; I < Arguments.size(); ++I)
      if (Declared(I) && Declared(I)->Shape == Type::Pointer &&
          !Declared(I)->argument(0))
        Receives = I;
    Arguments[Receives] =
        WasKept ? Places.member(Pending.Handle, HandedIn, nullptr)
                : Library.operand(Rule.Passes, Rule, Pending.Registration);
    // A structure that holds the callback holds the user data as well.
    if (!WasKept && Rule.Passes.Kind == Rule.Callback.Kind &&
        Rule.Passes.Index == Rule.Callback.Index)
      Arguments[Receives] = partLike(Arguments[Receives], Declared(Receives));
  }
  return Arguments;
}

Value Callbacks::partLike(const Value &Whole, const Type *Wanted) {
  for (AccessPath *P : Whole.Places)
    for (AccessPath *Part :
         llvm::make_second_range(P->representative()->Children))
      if (Wanted && Part->Declared && Part->Declared->Name == Wanted->Name &&
          Part->Declared->Shape == Wanted->Shape)
        return Places.load(Part->representative());
  return {};
}

} // namespace lifecycle
