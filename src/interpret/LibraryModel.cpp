#include "interpret/LibraryModel.h"
#include "catalog/CallFilter.h"
#include "interpret/Machine.h"

namespace lifecycle {

LibraryModel::LibraryModel(Machine &Whole)
    : Places(Whole.Places), Self(Whole.Places.self()), Stack(Whole.Stack),
      Out(Whole.Out), Tests(Whole.Tests), Flow(Whole.Flow),
      Objects(Whole.Objects), Opaque(Whole.Opaque), Functions(Whole.Functions),
      Deferred(Whole.Deferred), Links(Whole.Links), Wrappers(Whole.Wrappers),
      Route(Whole.Route) {}

/// Whether \p Later starts or ends the same handle as \p First does, as when a
/// user's catalog describes a library that is also built in.
static bool repeats(const CallRule &Later, const CallRule &First) {
  return Later.Resource != First.Resource && Later.Handle == First.Handle &&
         hasAny(Later.Does & First.Does,
                Effect::Start | Effect::Stop | Effect::Wait | Effect::Close);
}

Value LibraryModel::callLibrary(const CallSite &Site, const RuleList &Rules) {
  Value Result;
  RuleList Applied;
  for (const CallRule *Rule : Rules) {
    if (!accepts(Rule->When, Site) ||
        llvm::any_of(Applied,
                     [&](const CallRule *Old) { return repeats(*Rule, *Old); }))
      continue;
    if (Applied.empty() && Rule->Means == Operation::None)
      Opaque.useOperands(Site);
    Applied.push_back(Rule);
    if (Rule->Does != Effect::None)
      if (Value Made = applyEffects(*Rule, Site);
          (!Made.Places.empty() || Made.Truth || Made.Exact) &&
          (Made.Exact || !Result.Exact))
        Result = std::move(Made);
    if (Rule->Means != Operation::None)
      Result = Wrappers.applyOperation(*Rule, Site);
  }
  return Applied.empty() ? Opaque.callUncatalogued(Site) : Result;
}

/// The one constant, other than 0, that has been stored in the \p Field of \p
/// Object, if any.
static std::optional<int64_t> constantIn(const Value &Object, StringRef Field) {
  AccessPath *Member =
      Object.Places.size() == 1
          ? Object.Places.front()->representative()->Children.lookup(
                Selector::member(Field))
          : nullptr;
  if (!Member)
    return std::nullopt;
  // A structure is often zeroed before it is filled.
  auto Stored = Member->representative()->Constants;
  llvm::erase_if(Stored, [](int64_t Number) { return Number == 0; });
  return Stored.size() == 1 ? std::optional(Stored.front()) : std::nullopt;
}

bool LibraryModel::accepts(const CallFilter &Filter, const CallSite &Site) {
  return lifecycle::accepts(
      Filter, Site.Arguments.size(), [&](size_t Index, StringRef Field) {
        const Value &Given = Site.Arguments[Index];
        if (!Field.empty())
          return KnownArgument{nullptr, constantIn(Given, Field)};
        KnownArgument Known{Given.Static, std::nullopt, !Given.Places.empty()};
        if (Given.Constants.size() == 1)
          Known.Constant = Given.Constants.front();
        // An attribute struct is treated as the one constant stored in it.
        else if (const AccessPath *P =
                     Given.Places.size() == 1
                         ? Given.Places.front()->representative()
                         : nullptr;
                 P && P->Constants.size() == 1 && P->Declared &&
                 P->Declared->Shape == Type::Object &&
                 P->Declared->TriviallyDestructible && !P->Declared->Class &&
                 !P->Linked)
          Known.Constant = P->Constants.front();
        return Known;
      });
}

Value LibraryModel::operand(const Operand &Which, const CallRule &Rule,
                            const CallSite &Site) {
  const Values &Arguments = Site.Arguments;
  const auto Made = [&] {
    Value New(Objects.fresh(Site.Origin, Site.Target->Result));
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
    for (AccessPath *P :
         Which.Kind == Operand::Out ? Result.Places : AccessPathList())
      P->representative()->Created = true;
    break;
  case Operand::Last:
    return Arguments.empty() ? Result : Arguments.back();
  case Operand::Any:
  case Operand::Rest:
    for (size_t I = Which.Kind == Operand::Rest; I < Arguments.size(); ++I)
      Result.add(Arguments[I]);
    break;
  case Operand::Implicit:
    Result = Value(Places.child(
        Self,
        {Selector::Implicit, Which.Resource.empty() && Rule.Resource
                                 ? Rule.Resource->Name
                                 : Which.Resource},
        nullptr));
    Result.Places.front()->Created = true;
    break;
  case Operand::Id:
    if (hasAny(Rule.Does, Effect::Start)) {
      if (Site.Target->Result && Site.Target->Result->Shape != Type::Flag)
        return Made();
    } else if (!Arguments.empty() &&
               llvm::any_of(Arguments.front().Places, [](AccessPath *P) {
                 return P->representative()->IsHandle;
               })) {
      return Arguments.front();
    }
    if (Arguments.empty() || Arguments.front().Text.empty())
      return Site.Receiver;
    return Places.member(Site.Receiver, {Selector::Key, Arguments.front().Text},
                         nullptr);
  }
  return Result;
}

Value LibraryModel::handleOf(const CallRule &Rule, const CallSite &Site) {
  const Operand Usual{Site.Target->IsMethod ? Operand::Receiver
                                            : Operand::Argument};
  return operand(Rule.Handle ? Rule.Handle : Usual, Rule, Site);
}

AccessPath *LibraryModel::sourceOf(const Value &V) {
  if (V.Places.empty())
    return nullptr;
  AccessPath *Given = V.Places.front()->representative();
  return Given->AttachedTo ? Given->AttachedTo->representative() : Given;
}

llvm::SmallVector<int64_t, 1> LibraryModel::signalsOf(const CallRule &Rule,
                                                      const CallSite &Site) {
  Value Signal = operand(Rule.Signal, Rule, Site);
  if (!Rule.Field.empty())
    Signal = Places.member(Signal, Selector::member(Rule.Field), nullptr);
  llvm::SmallVector<int64_t, 1> Numbers = Signal.Constants;
  for (AccessPath *P : Signal.Places)
    llvm::append_range(Numbers, P->representative()->Constants);
  return Numbers;
}

/// An abort, or an exit with a failure status, does not count as a normal end
/// of a loop.
static bool isFatalError(const CallRule &Rule, const CallSite &Site) {
  if (!hasAny(Rule.Does, Effect::Exit) || Rule.Resource)
    return false;
  if (Site.Arguments.empty())
    return hasAny(Rule.Does, Effect::Abort);
  const auto &Status = Site.Arguments.front().Constants;
  return Status.size() == 1 && Status.front() != 0;
}

/// Whether the result of \p Call tells if its start has succeeded: it is the
/// handle itself, or a status code that is 0 for success.
static bool reportsOutcome(const CallRule &Rule, const Callee &Call) {
  if (!hasAny(Rule.Does, Effect::Start) || !Paths::isTested(Call.Result))
    return false;
  const bool Listens = Rule.Resource->Kind == ResourceKind::Server &&
                       !Call.IsMethod && Call.Result->Shape == Type::Scalar;
  return Rule.Handle.Kind == Operand::Result || Listens ||
         (Rule.Handle.Kind == Operand::Out && !Rule.OpenOnFailure);
}

Value LibraryModel::applyEffects(const CallRule &Rule, const CallSite &Site) {
  Value Handle = handleOf(Rule, Site);
  const Value Source = operand(Rule.Source, Rule, Site);
  Event Pattern;
  Pattern.Does = Rule.Does;
  if (hasAny(Rule.Does, Effect::HandOver))
    Pattern.Does.Kinds = EventKind::Escape | EventKind::GiveAway;
  Pattern.At = Site.At;
  Pattern.Call = Site.Target;
  Pattern.Rule = &Rule;

  Pattern.Resource = Rule.Resource;
  Pattern.Source = hasAny(Rule.Does, Effect::Post) && Source.Places.empty()
                       ? sourceOf(Handle)
                       : sourceOf(Source);
  if (hasAny(Rule.Does, Effect::Start) ||
      (Rule.Callback && (Rule.Unowned || !hasAny(Rule.Does, Effect::Attach))))
    Pattern.Body = Deferred.registerCallback(Rule, Site, Handle);
  // Work with its own thread blocks there, not in the call that starts it.
  if (hasAny(Rule.Does, Effect::Start) &&
      Rule.Resource->Runs == RunsOn::OwnThread)
    Pattern.Does.Effects = Rule.Does & ~Effect::Block;
  if (const Value Test = Functions.callablesOf(operand(Rule.Until, Rule, Site));
      !Test.Callables.empty())
    Pattern.Until = Tests.truthOf(
        Functions.invoke(Test, {nullptr, {}, {}, Site.Origin, Site.At}));
  else if (const Value Flag = operand(Rule.Until, Rule, Site);
           Flag.Places.size() == 1 && Flag.Places.front()->Declared &&
           Flag.Places.front()->Declared->Shape == Type::Flag)
    Pattern.Until = Tests.truthOf(Places.load(Flag.Places.front()));
  Pattern.Numbers = signalsOf(Rule, Site);
  Pattern.IsFatalError = isFatalError(Rule, Site);

  // Use a placeholder for an untracked handle, as null would mean "no handle".
  const bool Handleless = Rule.Handle.Kind == Operand::Nothing ||
                          Rule.Handle.Kind == Operand::Everything;
  if (Handle.Places.empty() && !Handleless)
    Handle = Value(Handle.Constants.empty()
                       ? Objects.fresh(&Rule, nullptr, AccessPath::External)
                       : Objects.fresh(&Rule.Handle, nullptr));
  Pattern.IsOneOfMany = Handle.Places.size() > 1;
  const bool ReportsOutcome = reportsOutcome(Rule, *Site.Target);
  Pattern.Outcome = ReportsOutcome ? Site.Origin : nullptr;
  // For any other resource, the outcome is a library's result like any other.
  if (ReportsOutcome)
    Route.bind(Route.variable(Site.Origin), Route.opaque(Site), Site.At);
  for (AccessPath *P : Handleless ? AccessPathList{nullptr} : Handle.Places) {
    Pattern.Where = P = P ? P->representative() : nullptr;
    if (P)
      Links.relate(Rule, Site, P, Pattern.Source);
    Out.emit(Effect::None, nullptr, Site.At) = Pattern;
  }
  if (hasAny(Rule.Does, Effect::Post))
    Out.nest(Region::Posted, Site.At,
             [&] { Out.append(*Pattern.Body, Site.At); });
  if (hasAny(Rule.Does, Effect::Trigger))
    Functions.trigger(Handle, Site);
  if (hasAny(Rule.Does, Effect::Exit) && !Pattern.IsFatalError)
    Flow.exitLoops(Stack.top().Loops.size());

  const bool IsResult =
      Rule.Handle.Kind == Operand::Result ||
      (Rule.Handle.Kind == Operand::Id && hasAny(Rule.Does, Effect::Start) &&
       Site.Target->Result && Site.Target->Result->Shape != Type::Flag);
  Value Result = IsResult ? Handle : Value();
  if (IsResult)
    Result.Truth = Tests.condition(Condition::Untracked);
  if (ReportsOutcome)
    Result.Exact = Route.variable(Site.Origin);
  else if (hasAny(Rule.Does, Effect::Reliable))
    Result.Exact = Route.opaque(Site, /*IsReliable=*/true);
  else if (Rule.OpenOnFailure)
    Result.Exact = Route.termOf({});
  if (hasAny(Rule.Does, Effect::Interactive))
    Result.Truth = Tests.condition(Condition::OnTerminal);
  // For a stop token that was passed in, other code makes the stop request.
  if (hasAny(Rule.Does, Effect::Poll) && !hasAny(Rule.Does, Effect::Block) &&
      llvm::any_of(Handle.Places, [](const AccessPath *P) {
        return P->Declared && !P->Created;
      }))
    Result.Truth = Tests.condition(Condition::Untracked);
  else if (hasAny(Rule.Does, Effect::Poll))
    Result.Truth = Tests.polled(
        Pattern.Where && Pattern.Where->Created && !Pattern.Where->IsHandle &&
                !hasAny(Rule.Does, Effect::Block) && Handle.Places.size() == 1
            ? Pattern.Where
            : nullptr);
  // A wait returns its predicate's value, which is false after a stop request.
  if (hasAny(Rule.Does, Effect::Poll) && Rule.Until)
    Result.Truth = Tests.condition(Condition::DependsOn, Result.Truth);
  else if (hasAny(Rule.Does, Effect::Timed) && Pattern.Until)
    Result.Truth = Pattern.Until;
  return Result;
}

} // namespace lifecycle
