// The interpreter's calls into libraries, as the catalog describes them.
#include "catalog/MethodNames.h"
#include "model/Interpreter.h"

namespace lifecycle {

Value Interpreter::callLibrary(const CallSite &Site, const RuleList &Rules) {
  Value Result;
  bool Catalogued = false;
  for (const CallRule *Rule : Rules) {
    if (!accepts(Rule->When, Site))
      continue;
    if (!std::exchange(Catalogued, true) && Rule->Means == Operation::None)
      useOperands(Site);
    if (Rule->Does != Effect::None)
      if (Value Made = applyEffects(*Rule, Site);
          !Made.Places.empty() || Made.Truth)
        Result = std::move(Made);
    if (Rule->Means != Operation::None)
      Result = applyOperation(*Rule, Site);
  }
  return Catalogued ? Result : callUncatalogued(Site);
}

void Interpreter::useOperands(const CallSite &Site) {
  if (Site.Target->Name != ConstructorName)
    emitEach(Effect::Use, Site.Receiver.Places, Site.At);
  for (const Value &Argument : Site.Arguments)
    emitEach(Effect::Use, Argument.Places, Site.At);
}

/// A library that is given a pointer to a new object of one of its own classes
/// often takes it over.
static bool mayBeAdopted(const Value &Argument) {
  return Argument.Static && Argument.Static->Shape == Type::Pointer &&
         llvm::any_of(Argument.Places, [](const Place *P) {
           return P->Declared && P->Declared->Shape == Type::Pointer &&
                  llvm::any_of(P->Constructed, [](const Type *Made) {
                    return Made->Class && !Made->Bases.empty();
                  });
         });
}

/// It may change its operands and run its callbacks, but it ends nothing unless
/// its name says so.
Value Interpreter::callUncatalogued(const CallSite &Site) {
  const Callee &Target = *Site.Target;
  const MethodWords &Words = Libraries.words();
  const bool Constructs = Target.Name == ConstructorName;
  useOperands(Site);
  if (!Subject &&
      (beginsWithWord(Target.Name, Words.Hooks) ||
       containsWord(Target.QualifiedName, Words.MayHook)) &&
      !Target.IsConst &&
      !(Constructs && Site.Arguments.empty() &&
        Target.Receiver->TriviallyDestructible))
    emit(Effect::MayHook, nullptr, Site.At).Call = &Target;
  const bool MayEnd = !Target.IsConst && Known.mayEnd(Target);
  if (MayEnd)
    emit(Effect::Escape, nullptr, Site.At).Call = &Target;
  const auto Change = [&](const Value &V) {
    for (Place *P : V.Places)
      emit(MayEnd ? Effect::Escape : Effect::Write, P, Site.At).Call = &Target;
  };
  if (!Target.IsConst && !Constructs) {
    if (!llvm::is_contained(Site.Receiver.Places, Self))
      Change(Site.Receiver);
    if (MayEnd)
      trigger(Site.Receiver, Site);
  }

  Value Data;
  Value Functions;
  for (size_t Index = 0; Index < Site.Arguments.size(); ++Index) {
    const Value &Argument = Site.Arguments[Index];
    if (!llvm::is_contained(Argument.Places, Self) &&
        (MayEnd || Target.mayWriteThrough(Index)))
      Change(Argument);
    if (Argument.Moved || mayBeAdopted(Argument))
      emitEach(Effect::GiveAway, Argument.Places, Site.At);
    if (!Argument.Callables.empty())
      Functions.add(Argument);
    else if (Data.Places.empty())
      Data = Argument;
  }
  if (!Functions.Callables.empty())
    mayRun(Region::Nested, Functions,
           {nullptr, {}, {Data}, Site.Origin, Site.At});
  Value Result;
  if (Site.Receiver.Truth && Site.Receiver.Truth->Kind == Condition::Outcome)
    Result.Truth = Site.Receiver.Truth;
  return Result;
}

bool Interpreter::accepts(const CallFilter &Filter, const CallSite &Site) {
  const auto Count = static_cast<int>(Site.Arguments.size());
  if ((Filter.Arguments >= 0 && Count != Filter.Arguments) ||
      Count < Filter.MinArguments)
    return false;
  if (!Filter.Argument)
    return true;
  const size_t Index = Filter.Argument.Kind == Operand::Last
                           ? Site.Arguments.size() - 1
                           : Filter.Argument.Index;
  // An argument that is left out counts as zero.
  Value Given;
  Given.Constants = {0};
  if (Index < Site.Arguments.size())
    Given = Site.Arguments[Index];
  if (!Filter.Types.empty()) {
    const Type *Of = Given.Static;
    Of = Of && Of->isIndirect() ? Of->argument(0) : Of;
    return Of && llvm::is_contained(Filter.Types, Of->Name);
  }
  if (Given.Constants.size() != 1)
    return Filter.Differs >= 0;
  const int64_t Number = Given.Constants.front();
  if (Filter.HasBits >= 0)
    return (Number & Filter.HasBits) == Filter.HasBits;
  if (Filter.LacksBits >= 0)
    return (Number & Filter.LacksBits) == 0;
  return Filter.Differs >= 0 ? Number != Filter.Differs
                             : Number == Filter.Equals;
}

Value Interpreter::operand(const Operand &Which, const CallRule &Rule,
                           const CallSite &Site) {
  const Values &Arguments = Site.Arguments;
  const auto Made = [&] {
    Value New(fresh(Site.Origin, Site.Target->Result));
    New.Places.front()->Created = true;
    return New;
  };
  Value Result;
  switch (Which.Kind) {
  case Operand::Unset:
  case Operand::Nothing:
  case Operand::Everything:
    break;
  case Operand::Receiver:
    return Site.Receiver;
  case Operand::Result:
    return Made();
  case Operand::Argument:
  case Operand::Out:
    if (Which.Index < Arguments.size())
      Result = Arguments[Which.Index];
    for (Place *P : Which.Kind == Operand::Out ? Result.Places : PlaceList())
      P->current()->Created = true;
    break;
  case Operand::Last:
    return Arguments.empty() ? Result : Arguments.back();
  case Operand::Any:
  case Operand::Rest:
    for (size_t I = Which.Kind == Operand::Rest; I < Arguments.size(); ++I)
      Result.add(Arguments[I]);
    break;
  case Operand::Implicit:
    Result = Value(
        Places.child(Self,
                     Steps.save("#" + (Which.Resource.empty() && Rule.Resource
                                           ? Rule.Resource->Name
                                           : Which.Resource)),
                     nullptr));
    Result.Places.front()->Created = true;
    break;
  case Operand::Id:
    if (hasAny(Rule.Does, Effect::Start)) {
      if (Site.Target->Result && Site.Target->Result->Shape != Type::Flag)
        return Made();
    } else if (!Arguments.empty() &&
               llvm::any_of(Arguments.front().Places,
                            [](Place *P) { return P->current()->IsHandle; })) {
      return Arguments.front();
    }
    if (Arguments.empty() || Arguments.front().Text.empty())
      return Site.Receiver;
    return member(Site.Receiver, Steps.save("'" + Arguments.front().Text),
                  nullptr);
  }
  return Result;
}

Value Interpreter::handleOf(const CallRule &Rule, const CallSite &Site) {
  const Operand Usual{Site.Target->IsMethod ? Operand::Receiver
                                            : Operand::Argument};
  return operand(Rule.Handle ? Rule.Handle : Usual, Rule, Site);
}

Place *Interpreter::sourceOf(const Value &V) {
  if (V.Places.empty())
    return nullptr;
  Place *Given = V.Places.front()->current();
  return Given->Source ? Given->Source->current() : Given;
}

Value Interpreter::applyEffects(const CallRule &Rule, const CallSite &Site) {
  Value Handle = handleOf(Rule, Site);
  const Value Source = operand(Rule.Source, Rule, Site);
  Event Pattern;
  Pattern.Does = Rule.Does;
  Pattern.At = Site.At;
  Pattern.Call = Site.Target;
  Pattern.Rule = &Rule;
  Pattern.Resource = Rule.Resource;
  Pattern.Source = hasAny(Rule.Does, Effect::Post) && Source.Places.empty()
                       ? sourceOf(Handle)
                       : sourceOf(Source);
  if (hasAny(Rule.Does, Effect::Start) ||
      (Rule.Callback && !hasAny(Rule.Does, Effect::Attach)))
    Pattern.Body = registerCallback(Rule, Site, Handle);
  // Work with its own thread blocks there, not in the call that starts it.
  if (hasAny(Rule.Does, Effect::Start) &&
      Rule.Resource->Runs == RunsOn::OwnThread)
    Pattern.Does = Pattern.Does & ~Effect::Block;
  if (const Value Test = callablesOf(operand(Rule.Until, Rule, Site));
      !Test.Callables.empty())
    Pattern.Until =
        truthOf(invoke(Test, {nullptr, {}, {}, Site.Origin, Site.At}));
  const Value Signal = operand(Rule.Signal, Rule, Site);
  Pattern.Numbers = Signal.Constants;
  for (Place *P : Signal.Places)
    llvm::append_range(Pattern.Numbers, P->current()->Constants);

  // A handle that is not being followed is not the same as no handle.
  const bool Handleless = Rule.Handle.Kind == Operand::Nothing ||
                          Rule.Handle.Kind == Operand::Everything;
  if (Handle.Places.empty() && !Handleless)
    Handle = Value(fresh(&Rule, nullptr, Place::External));
  for (Place *P : Handleless ? PlaceList{nullptr} : Handle.Places) {
    Pattern.Where = P = P ? P->current() : nullptr;
    if (P)
      relate(Rule, Site, P, Pattern.Source);
    emit(Effect::None, nullptr, Site.At) = Pattern;
  }
  if (hasAny(Rule.Does, Effect::Post))
    nest(Region::Posted, Site.At, [&] { append(*Pattern.Body, Site.At); });
  if (hasAny(Rule.Does, Effect::Trigger))
    trigger(Handle, Site);
  if (hasAny(Rule.Does, Effect::Exit))
    exitLoops(Top->Loops.size());

  const bool IsResult =
      Rule.Handle.Kind == Operand::Result ||
      (Rule.Handle.Kind == Operand::Id && hasAny(Rule.Does, Effect::Start) &&
       Site.Target->Result && Site.Target->Result->Shape != Type::Flag);
  Value Result = IsResult ? Handle : Value();
  if (IsResult)
    Result.Truth = condition(Condition::Foreign);
  if (hasAny(Rule.Does, Effect::Poll))
    Result.Truth = condition(Condition::Polled);
  return Result;
}

} // namespace lifecycle
