#include "relations/GuardValues.h"
#include "relations/ConditionSolver.h"

namespace lifecycle {

GuardValues::GuardValues(const RootModel &Model, const Resource &R,
                         const Slice &Relevant)
    : Model(Model), R(R), Relevant(Relevant), Ties(Model, R) {
  for (const AccessPath *Guard : Relevant.guardAccessPaths())
    Shared[Guard] = sharingOf(*Guard);
}

static bool isOwnPointer(const RootModel &Model, const AccessPath &Guard) {
  return isPrivatePointer(Model, Guard) &&
         !Model.Index.modRef().findUnseenMethod(
             Model.declarationOf(Guard).first->Self->Name);
}

GuardValues::Sharing GuardValues::sharingOf(const AccessPath &Guard) const {
  Sharing Found;
  // A caller that receives a local as the result is too late to change it.
  const Suspects Who = Model.Analyzed.isSequence() && !Guard.isStatic()
                           ? Suspects::CallsInTime
                           : Suspects::Anyone;
  if (Guard.isMemberOrGlobal() && &Guard != Model.self() &&
      (&Guard == R.Handle || !isOwnPointer(Model, Guard)))
    Found.IsOpen = !Guard.inRoot() || !Model.isOwned(Guard.Parent) ||
                   (Guard.Via == AnyElement && &Guard != R.Handle) ||
                   doubtAbout(Model, Guard, Action::Write, anyStep, Who);
  const auto IsOwn = [&](const Step &S) {
    return Model.runnerOf(*S.Owner) == &R;
  };
  ConditionSolver Alone(Model, IsOwn);
  const auto NeedsNoHelp = [&](const Step &Write) {
    // A write after a loop cannot be what ends that loop.
    const auto KeepsWorkFromWrite = [&](const Step &Head) {
      const auto ComesFirst = [&](const Step &S) {
        return IsOwn(S) && (S.Owner != Head.Owner || S.Index < Head.In->End);
      };
      return Head.Owner == Write.Owner && Head.In->End <= Write.Index &&
             ConditionSolver(Model, ComesFirst).isEndless(Head);
    };
    return llvm::all_of(Write.guards(),
                        [&](const Condition *Test) {
                          return Alone.canBecome(Test, true);
                        }) &&
           !R.findInBody(KeepsWorkFromWrite);
  };
  Model.steps().find(&Guard, EventKind::Write, [&](const Step &S) {
    if (S.Owner->Kind != EntryPoint::Callback && !S.In->isDeferred())
      return false;
    Found.IsWrittenElsewhere = true;
    // A timer's callback that clears a guard usually ends the timer too.
    const bool MayEndItself = R.Type->isWork() && !R.canBeJoined();
    if (IsOwn(S) && !MayEndItself && !S.In->isDeferred() &&
        !S.What->Numbers.empty() && NeedsNoHelp(S))
      Found.ByWork.push_back(&S);
    return false;
  });
  return Found;
}

void GuardValues::forgetSharedGuards(PathState &State) const {
  for (const auto &[Guard, With] : Shared)
    if (With.IsWrittenElsewhere && Following != Stage::Work)
      State.Variables[Guard] = {};
}

Knowledge GuardValues::valueOf(const Term &Variable,
                               const PathState &In) const {
  if (Variable.Kind == Term::Constant)
    return {Range::of(Variable.Number)};
  if (Variable.Kind != Term::Variable)
    return {.Now = {}, .Origin = &Variable};
  if (Variable.variable() == Model.self())
    return {Range::of(1)};
  // A start whose outcome decides nothing is taken to succeed.
  if (In.Is == Status::Running && R.canBeJoined() &&
      !Relevant.isGuard(Variable.variable()) &&
      llvm::any_of(R.Starts, [&](const Step *Start) {
        return Start->What->Outcome == Variable.variable() &&
               Start->What->Rule->Handle.Kind == Operand::Out;
      }))
    return {Range::of(0)};
  const auto With = Shared.find(Variable.variable());
  if (Variable.Cell && Variable.variable() != R.Handle &&
      Variable.Cell->representative()->isWithin(R.Handle) &&
      R.is(ResourceKind::Client))
    return {.Now = {}, .Origin = &Variable};
  // Code that overwrites an open handle is responsible for closing it, so other
  // writers are ignored.
  const bool IsLiveHandle = Variable.variable() == R.Handle &&
                            In.Is == Status::Running &&
                            Following != Stage::Work;
  if (!Relevant.isGuard(Variable.variable()) ||
      (With != Shared.end() && With->second.IsOpen && !IsLiveHandle))
    return {};
  const auto Found = In.Variables.find(Variable.variable());
  if (Found != In.Variables.end())
    return Found->second;
  return {.Now = {}, .Origin = Variable.Cell ? &Variable : nullptr};
}

/// Whether the path's last step is a start that is written inside the
/// condition.
static bool enclosesStart(const PathTest &Where, const PathState &On) {
  const PathStep *Last = On.Path ? &On.Path->Taken : nullptr;
  return Last && Last->Kind == PathStep::Starts &&
         Last->At.File == Where.At.File && Where.At < Last->At && !Where.OfLoop;
}

Correlation::Answer GuardValues::guess(const Term *Asked, bool Wanted,
                                       PathState &On, const PathTest &Where) {
  // What is computed from an error code, such as its negation, is not
  // evaluated.
  const bool IsFromStart = Asked &&
                           (On.Is == Status::Running || On.HasFailedStart) &&
                           Relevant.dependsOnStart(*Asked);
  // A helper that tests the code may answer either way on success.
  if (Asked && !IsFromStart && R.canBeJoined() && Following == Stage::Start &&
      enclosesStart(Where, On))
    On.becomeUnsure(Where.At, Position);
  if (IsFromStart)
    Asked = nullptr;
  const Correlation::Answer Given =
      On.Unsure ? Correlation::Related
                : Ties.guess(Asked, Wanted, On, Where, Following);
  if (Given == Correlation::Related) {
    On.becomeUnsure(Where.At, Position);
    On.addGuess({Wanted ? PathStep::Holds : PathStep::Fails, Where.At}, Asked,
                Where.IsExpected);
  }
  return Given;
}

static void settleStart(PathState &State, bool Failed, Location At) {
  for (Knowledge &Known : llvm::make_second_range(State.Variables))
    if (const std::optional<Range> Other =
            std::exchange(Known.OnFailure, std::nullopt);
        Other && Failed)
      Known.Now = *Other;
  if (!Failed)
    return;
  State.Is = State.BeforeStart;
  State.HasFailedStart = true;
  State.add({PathStep::StartFails, At});
}

/// The states in which the running work has just changed \p Variable.
PathStates GuardValues::afterWritesByWork(const Term &Variable,
                                          const PathState &From) const {
  PathStates Results;
  if (Variable.Kind != Term::Variable || From.Is != Status::Running ||
      Following == Stage::Work)
    return Results;
  for (const Step *Write : Shared.lookup(Variable.variable()).ByWork) {
    for (const int64_t Stored : Write->What->Numbers) {
      PathState &Changed = Results.emplace_back(From);
      Changed.Variables[Variable.variable()] = {Range::of(Stored)};
      Changed.add(
          {PathStep::WorkWrites, Write->What->At, Write->where()->Via.Name});
    }
  }
  return Results;
}

PathStates GuardValues::compare(const Term &Variable, Comparison Operator,
                                int64_t Number, PathState From,
                                const PathTest &Where) {
  PathStates Results;
  const void *const Name = Variable.variable();
  const Sharing With = Shared.lookup(Name);
  Knowledge Known = valueOf(Variable, From);
  const bool CanHold = Known.Now.where(Operator, Number).has_value();
  const bool CanFail = Known.Now.where(negated(Operator), Number).has_value();
  if (Known.OnFailure &&
      CanHold != Known.OnFailure->where(Operator, Number).has_value()) {
    settleStart(From, /*Failed=*/!CanHold, Where.At);
    // One element has failed and another runs, but they share their flags.
    const auto IsOfElement = [&](const AccessPath *Guard) {
      return Guard != R.Handle && isOneOfMany(*Guard) && isFlag(Model, Guard);
    };
    if (!CanHold && From.Is == Status::Running &&
        llvm::any_of(Relevant.guardAccessPaths(), IsOfElement)) {
      From.becomeUnsure(Where.At, Position);
      From.stayUnsure();
    }
    return compare(Variable, Operator, Number, std::move(From), Where);
  }

  if (!CanHold && With.IsWrittenElsewhere && Where.OfLoop) {
    From.Variables[Name] = {Range().where(Operator, Number).value_or(Range())};
    return {std::move(From)};
  }
  if (!CanHold || With.IsOpen)
    for (PathState &Changed : afterWritesByWork(Variable, From))
      if (Changed.Variables[Name].Now.where(Operator, Number))
        Results.push_back(std::move(Changed));
  const bool IsTrue = Operator != Comparison::Equal || Number != 0;
  if (!CanHold)
    return Results;
  // The start may have failed because of the very value that it stored.
  const bool IsFromStart = Following == Stage::Shutdown && Variable.Cell &&
                           Ties.isSetByStart(*Variable.Cell->representative());
  // If others may write the variable, only its identity is known.
  const bool IsAskedByProgram = !Known.Origin && Variable.Cell &&
                                From.Is == Status::Idle &&
                                Model.Analyzed.isProgram();
  const Term *Asked = IsAskedByProgram ? &Variable
                      : IsFromStart    ? nullptr
                                       : Known.Origin;
  const Correlation::Answer Given =
      CanFail ? guess(Asked, IsTrue, From, Where) : Correlation::Presumed;
  if (Given != Correlation::Presumed && Relevant.isGuard(Name)) {
    Known.Now = *Known.Now.where(Operator, Number);
    From.Variables[Name] = Known;
  }
  Results.push_back(std::move(From));
  return Results;
}

static bool isTruth(const Term &Computed) {
  return Computed.Kind >= Term::Alive && Computed.Kind <= Term::Compare;
}

PathStates GuardValues::assumeComparison(const Term &Computed, bool Wanted,
                                         PathState From,
                                         const PathTest &Where) {
  auto Operator = static_cast<Comparison>(Computed.Number);
  Operator = Wanted ? Operator : negated(Operator);
  const Term *Left = Computed.Parts.front();
  const Term *Right = Computed.Parts.back();
  if (!valueOf(*Right, From).Now.isConstant() || Left->Kind == Term::Constant) {
    std::swap(Left, Right);
    Operator = mirrored(Operator);
  }
  const Knowledge Number = valueOf(*Right, From);
  if (Number.Now.isConstant() && Left->Kind == Term::Variable)
    return compare(*Left, Operator, Number.Now.Low, std::move(From), Where);
  PathStates Results;
  if (Number.Now.isConstant() &&
      (isTruth(*Left) || Left->Kind == Term::Constant)) {
    for (const int64_t Value : Left->Kind == Term::Constant
                                   ? std::vector{Left->Number}
                                   : std::vector<int64_t>{0, 1})
      if (Range::of(Value).where(Operator, Number.Now.Low))
        llvm::append_range(Results, assume(*Left, Value != 0, From, Where));
    return Results;
  }
  // Only a comparison of two counts can detect a partial start.
  const bool IsPartial = From.IsPartial;
  From.IsPartial |= Following == Stage::Start && isOneOfMany(*R.Handle);
  From.IsPartial &= !Number.Now.isConstant();
  guess(&Computed, Wanted, From, Where);
  From.IsPartial = IsPartial;
  return {std::move(From)};
}

PathStates GuardValues::assume(const Term &Computed, bool Wanted,
                               PathState From, const PathTest &Where) {
  switch (Computed.Kind) {
  case Term::Constant:
    return (Computed.Number != 0) == Wanted ? PathStates{std::move(From)}
                                            : PathStates();
  case Term::Variable:
    return compare(Computed, Wanted ? Comparison::NotEqual : Comparison::Equal,
                   0, std::move(From), Where);
  case Term::Not:
    return assume(*Computed.Parts.front(), !Wanted, std::move(From), Where);
  case Term::Compare:
    return assumeComparison(Computed, Wanted, std::move(From), Where);
  case Term::And:
  case Term::Or: {
    // The operand value that short-circuits the whole expression.
    const bool Settles = Computed.Kind == Term::Or;
    PathStates Settled;
    PathStates Open{std::move(From)};
    for (const Term *Part : Computed.Parts) {
      for (const PathState &State : std::exchange(Open, {})) {
        if (Wanted == Settles)
          llvm::append_range(Settled, assume(*Part, Settles, State, Where));
        llvm::append_range(Open, assume(*Part, !Settles, State, Where));
      }
    }
    return Wanted == Settles ? Settled : Open;
  }
  case Term::Alive:
    // joinable() on a null pointer does not guard the join that follows.
    if (Computed.variable() == R.Handle && !R.Handle->IsMovedFrom)
      return (From.Is == Status::Running || From.IsHandleNull) == Wanted
                 ? PathStates{std::move(From)}
                 : PathStates();
    // Another thread's status is probably correlated with this one's.
    guess(nullptr, Wanted, From, Where);
    return {std::move(From)};
  case Term::Opaque:
    break;
  }
  const bool IsPartial = std::exchange(From.IsPartial, false);
  guess(&Computed, Wanted, From, Where);
  From.IsPartial = IsPartial;
  return {std::move(From)};
}

PathStates GuardValues::bind(const void *Target, const Term &Computed,
                             PathState From, Location At) {
  if (!isTruth(Computed)) {
    PathStates Results = afterWritesByWork(Computed, From);
    Results.insert(Results.begin(), std::move(From));
    for (PathState &State : Results)
      State.Variables[Target] = valueOf(Computed, State);
    return Results;
  }
  PathStates Results;
  bool IsKnown = true;
  for (const bool Truth : {true, false}) {
    for (PathState &State : assume(Computed, Truth, From, {At})) {
      State.Variables[Target] = {Range::of(Truth)};
      if (From.Unsure || !State.Unsure)
        Results.push_back(std::move(State));
      else
        IsKnown = false;
    }
  }
  // Storing the result of a start in a variable does not yet test it.
  if (IsKnown && Results.size() == 2 && !From.HasFailedStart &&
      Results.front().HasFailedStart != Results.back().HasFailedStart) {
    const bool OnFailure = Results.front().HasFailedStart;
    From.Variables[Target] = {Range::of(!OnFailure), Range::of(OnFailure)};
    return {std::move(From)};
  }
  // The path stays sure as long as nothing tests the variable.
  if (!IsKnown || Results.empty()) {
    From.Variables[Target] = {.Now = {}, .Origin = &Computed};
    Results.push_back(std::move(From));
  }
  return Results;
}

} // namespace lifecycle
