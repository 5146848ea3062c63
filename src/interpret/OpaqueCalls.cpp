#include "interpret/OpaqueCalls.h"
#include "interpret/Machine.h"
#include "program/NodeQueries.h"

namespace lifecycle {

/// Whether a library may take ownership of \p Argument, as it often does of a
/// pointer to a new object that derives from one of its classes.
static bool mayBeAdopted(const Value &Argument) {
  return Argument.Static && Argument.Static->Shape == Type::Pointer &&
         llvm::any_of(Argument.Places, [](const AccessPath *P) {
           return P->Declared && P->Declared->Shape == Type::Pointer &&
                  llvm::any_of(P->Constructed, [](const Type *Made) {
                    return Made->Class && !Made->Bases.empty();
                  });
         });
}

static bool holdsThread(const Catalog &Libraries, const AccessPath &P) {
  return (P.IsHandle && Libraries.resourceType(P.Declared)) ||
         llvm::any_of(P.Children, [&](const auto &Part) {
           return holdsThread(Libraries, *Part.second);
         });
}

/// Whether \p Argument is a container of threads, or an iterator into one. An
/// algorithm or a view may move them, or give them another name.
static bool isRangeOfThreads(const Catalog &Libraries, const Value &Argument) {
  const Type *Given = Argument.Static;
  const Wrapper *Holder = Libraries.wrapper(Given);
  if (!Given || Given->Shape != Type::Object || Given->Class ||
      Libraries.resourceType(Given))
    return false;
  return llvm::any_of(Argument.Places, [&](const AccessPath *P) {
    return (Holder ? Holder->Holds == Wrapper::Elements
                   : P->Via == AnyElement) &&
           holdsThread(Libraries, *P);
  });
}

/// A C library takes a callback and then its user data, which it passes to the
/// callback's last `void *` parameter.
static Values withUserData(Values Arguments, const CallSite &Site,
                           const Program &Facts) {
  for (size_t I = 0; I + 1 < Site.Arguments.size(); ++I) {
    if (Site.Arguments[I].Callables.size() != 1)
      continue;
    const Symbol &Name = Site.Arguments[I].Callables.front()->Target->Target;
    const Function *Callback = Facts.function(Name, Site.At.File);
    for (size_t Last = Callback ? Callback->Parameters : 0; Last-- > 0;) {
      const Type *Taken = Callback->Locals[Callback->Captures + Last].Declared;
      if (!isVoidPointer(Taken))
        continue;
      Arguments.resize(std::max(Arguments.size(), Last + 1));
      Arguments[Last] = Site.Arguments[I + 1];
      return Arguments;
    }
  }
  return Arguments;
}

OpaqueCalls::OpaqueCalls(Machine &Whole)
    : Index(Whole.Index), Libraries(Whole.Index.Libraries),
      Analyzed(Whole.Analyzed), Places(Whole.Places), Self(Whole.Places.self()),
      Out(Whole.Out), Tests(Whole.Tests), Objects(Whole.Objects),
      Functions(Whole.Functions), Library(Whole.Library) {}

void OpaqueCalls::useOperands(const CallSite &Site) {
  if (Site.Target->Name != ConstructorName)
    Out.emitEach(EventKind::Use, Site.Receiver.Places, Site.At);
  for (const Value &Argument : Site.Arguments)
    Out.emitEach(EventKind::Use, Argument.Places, Site.At);
}

void OpaqueCalls::noteUnsafe(const Callee *Call, Location At) {
  const auto Allocates = [](const CallRule *Rule) {
    return Rule->Means == Operation::Create ||
           Rule->Means == Operation::Insert ||
           Rule->Means == Operation::Emplace;
  };
  if (Analyzed.hasHandlers() &&
      (!Call || Libraries.signalSafetyOf(*Call) != SignalSafety::Unlisted ||
       llvm::any_of(Index.rulesFor(*Call), Allocates)))
    Out.emit(EventKind::Unsafe, nullptr, At).Call = Call;
}

void OpaqueCalls::letEscape(const Value &V, const Event &Call, EventKind Also) {
  for (AccessPath *P : V.Places) {
    Event &New = Out.emit(EventKind::None, nullptr, Call.At) = Call;
    New.Does = EventKind::Escape | Also;
    New.Where = P;
  }
}

void OpaqueCalls::passArguments(const CallSite &Site, const Event &Call,
                                bool ByName) {
  const Callee &Target = *Site.Target;
  if (Target.Name == ConstructorName)
    for (const Value &Argument : Site.Arguments)
      Objects.store(Places.member(Site.Receiver, HandedIn, nullptr), Argument,
                    false);
  bool FollowsFormat = false;
  for (size_t I = 0; I < Site.Arguments.size(); ++I) {
    const Value &Argument = Site.Arguments[I];
    // A number that follows a format string is only printed.
    if (FollowsFormat && Argument.Static &&
        Argument.Static->Shape == Type::Scalar) {
      Out.emitEach(EventKind::Use, Argument.Places, Site.At);
      continue;
    }
    FollowsFormat |=
        Argument.Text.contains('%') || Argument.Text.contains("{}");
    const bool Writable =
        !Target.Target || Target.Name.empty() || Target.mayWriteThrough(I);
    const bool IsHandle = llvm::any_of(
        Argument.Places, [](const AccessPath *P) { return P->IsHandle; });
    if (ByName && IsHandle)
      continue;
    Event Passed = Call;
    Passed.Argument = static_cast<int8_t>(I);
    if (Writable || IsHandle || Argument.IsSharedPointer || Argument.Moved)
      letEscape(Argument, Passed,
                Argument.Moved ? EventKind::GiveAway : EventKind::None);
    else
      Out.emitEach(EventKind::Use, Argument.Places, Site.At);
    if (!Argument.Callables.empty())
      Functions.mayRun(Region::Handed, Argument,
                       {nullptr, {}, {}, nullptr, Site.At});
  }
}

Value OpaqueCalls::resultOf(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  if (!Target.Result || Target.Result->Shape == Type::Flag)
    return {};
  Value Result =
      Site.isOfAccessor()
          ? Places.member(Site.Receiver, {Selector::Accessor, Target.Name},
                          Target.Result)
          : Value(Objects.fresh(Site.Origin, Target.Result,
                                AccessPath::External));
  Result.Truth = Tests.condition(Condition::Untracked);
  return Result;
}

Value OpaqueCalls::callUnseen(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  if (beginsWithWord(Target.Name, Libraries.words().Hooks)) {
    Out.emit(Effect::Hook, nullptr, Site.At).Call = &Target;
    return {};
  }
  const bool OnRoot = llvm::is_contained(Site.Receiver.Places, Self);
  const RuleList &Conventions = Index.rulesFor(Target);
  const bool ByName = !OnRoot && !Conventions.empty();
  Out.emitEach(EventKind::Use, Site.Receiver.Places, Site.At);
  if (ByName) {
    Value Handle = Library.applyEffects(*Conventions.front(), Site);
    if (hasAny(Conventions.front()->Does, Effect::Start))
      return Handle;
  }
  // If naming conventions identify a class's start, its other methods end
  // nothing unless their names say so.
  const bool Plain = !OnRoot && Target.IsMethod && Index.isPlain(Target);
  Event &Call = Out.emit(EventKind::Unseen, nullptr, Site.At);
  Call.Call = &Target;
  Call.Why = Target.IsVirtual || !Target.Target ? Reason::UnknownCallee
                                                : Reason::UnseenBody;
  if (!Target.IsConst && !Plain && !ByName &&
      (!Site.isOfAccessor() || OnRoot || Index.mayEnd(Target)))
    letEscape(Site.Receiver, Call);
  passArguments(Site, Call, ByName);
  return resultOf(Site);
}

Value OpaqueCalls::applyModRef(const CallSite &Site, Reason Why,
                               const Values &Captures) {
  Out.emitEach(EventKind::Use, Site.Receiver.Places, Site.At);
  Event &Call = Out.emit(EventKind::Unseen, nullptr, Site.At);
  Call.Call = Site.Target;
  Call.Why = Why;
  Call.HasModRef = true;
  // A const method that starts and ends nothing leaves its object as it is.
  if (!Site.Target->IsConst || Index.modRef().mayAct(Site.Target->Target.Id))
    letEscape(Site.Receiver, Call);
  for (const Value &Captured : Captures)
    letEscape(Captured, Call);
  passArguments(Site, Call, /*ByName=*/false);
  return resultOf(Site);
}

Value OpaqueCalls::runUnparsed(const CallSite &Site) {
  Event &Call = Out.emit(EventKind::Unseen, nullptr, Site.At);
  Call.Call = Site.Target;
  Call.Why = Reason::Unparsed;
  for (const Value &Named : Site.Arguments) {
    letEscape(Named, Call);
    // The code may call any function it names, with anything else it names.
    for (const Callable *Function : Named.Callables)
      if (const Callee *Target = Function->Target)
        applyModRef({Target,
                     Target->IsMethod ? Site.Receiver : Value(),
                     {},
                     Site.Origin,
                     Site.At},
                    Reason::Unparsed, Function->Captures);
  }
  Value Result(Objects.fresh(Site.Origin, nullptr, AccessPath::External));
  Result.Truth = Tests.condition(Condition::Untracked);
  return Result;
}

/// An uncatalogued library call may change its operands and run its callbacks,
/// but it ends nothing unless its name suggests that.
Value OpaqueCalls::callUncatalogued(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  const MethodWords &Words = Libraries.words();
  const bool Constructs = Target.Name == ConstructorName;
  useOperands(Site);
  if (Analyzed.isProgram() &&
      (beginsWithWord(Target.Name, Words.Hooks) ||
       containsWord(Target.QualifiedName, Words.MayHook)) &&
      !Target.IsConst &&
      !(Constructs && Site.Arguments.empty() &&
        Target.Receiver->TriviallyDestructible))
    Out.emit(EventKind::MayHook, nullptr, Site.At).Call = &Target;
  const bool MayEnd = !Target.IsConst && Index.mayEnd(Target);
  if (MayEnd)
    Out.emitEscape(Reason::Uncatalogued, nullptr, Site.At).Call = &Target;
  const auto Change = [&](const Value &V, int8_t Argument) {
    for (AccessPath *P : V.Places) {
      Event &New = MayEnd ? Out.emitEscape(Reason::Uncatalogued, P, Site.At)
                          : Out.emit(EventKind::Write, P, Site.At);
      New.Call = &Target;
      New.Argument = Argument;
    }
  };
  if (!Target.IsConst && !Constructs) {
    if (!llvm::is_contained(Site.Receiver.Places, Self))
      Change(Site.Receiver, -1);
    if (MayEnd)
      Functions.trigger(Site.Receiver, Site);
  }

  Value Data;
  Value Given;
  for (size_t I = 0; I < Site.Arguments.size(); ++I) {
    const Value &Argument = Site.Arguments[I];
    if (!llvm::is_contained(Argument.Places, Self) &&
        (MayEnd || Target.mayWriteThrough(I)))
      Change(Argument, static_cast<int8_t>(I));
    if (!MayEnd && isRangeOfThreads(Libraries, Argument))
      for (AccessPath *P : Argument.Places)
        Out.emitEscape(Reason::UnknownCallee, P, Site.At).Call = &Target;
    if (Argument.Moved || mayBeAdopted(Argument))
      Out.emitEach(EventKind::GiveAway, Argument.Places, Site.At);
    if (!Argument.Callables.empty())
      Given.add(Argument);
    else if (Data.Places.empty())
      Data = Argument;
  }
  // An algorithm that takes a whole range calls back with its elements.
  if (const Wrapper *Range = Libraries.wrapper(Data.Static);
      Range && Range->Holds == Wrapper::Elements && !Given.Callables.empty())
    Data = Places.elementOf(Data);
  if (!Given.Callables.empty())
    Functions.mayRun(Region::Nested, Given,
                     {nullptr,
                      {},
                      withUserData({Data}, Site, Index.Facts),
                      Site.Origin,
                      Site.At});
  Value Result;
  if (Site.Receiver.Truth &&
      Site.Receiver.Truth->Kind == Condition::CallbackStatus)
    Result.Truth = Site.Receiver.Truth;
  return Result;
}

/// A call on plain data may change its operands; its result depends on `this`.
Value OpaqueCalls::callOnData(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  useOperands(Site);
  if (!Target.IsConst)
    Out.emitEach(EventKind::Write, Site.Receiver.Places, Site.At);
  for (size_t I = 0; I < Site.Arguments.size(); ++I)
    if (Target.mayWriteThrough(I))
      Out.emitEach(EventKind::Write, Site.Arguments[I].Places, Site.At);
  Value Result;
  Result.Truth = Tests.condition(
      Condition::DependsOn,
      {Tests.truthOf(Site.Receiver), Tests.condition(Condition::Untracked)});
  return Result;
}

} // namespace lifecycle
