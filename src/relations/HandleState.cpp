#include "relations/HandleState.h"
#include "graph/Dataflow.h"
#include "program/NodeQueries.h"

namespace lifecycle {

/// Past this many states at one point, further states keep only their status.
/// Only a sure state can be a witness, so unsure ones get a lower limit.
constexpr size_t MostSureStates = 32;
constexpr size_t MostUnsureStates = 4;

static bool addState(PathState New, PathStates &To) {
  if (llvm::is_contained(To, New))
    return false;
  const size_t Rivals = llvm::count_if(To, [&](const PathState &Old) {
    return !Old.Unsure == !New.Unsure && (!New.Unsure || Old.Is == New.Is);
  });
  if (Rivals >= (New.Unsure ? MostUnsureStates : MostSureStates)) {
    PathState Coarse;
    Coarse.Is = New.Is;
    Coarse.LeftAt = New.LeftAt;
    Coarse.MayHaveFailed = New.isStartUntested();
    Coarse.becomeUnsure(New.Unsure ? New.Unsure->At
                        : New.Path ? New.Path->Taken.At
                                   : Location(),
                        0);
    Coarse.stayUnsure();
    return addOnce(To, Coarse);
  }
  To.push_back(std::move(New));
  return true;
}

namespace {

struct SetOfStates {
  using State = PathStates;

  State initial() const { return AtEntry; }
  static bool join(State &Into, const State &From) {
    bool Changed = false;
    for (const PathState &Next : From)
      Changed |= addState(Next, Into);
    return Changed;
  }
  static bool follow(const Edge &, const State &Now) { return !Now.empty(); }

  const PathStates &AtEntry;
};

} // namespace

HandleState::Outcome HandleState::follow(const EntryPoint &Method, Stage As,
                                         PathStates From) {
  if (From.empty() || isExhausted())
    return {};
  Tests.Following = As;
  for (PathState &State : From) {
    State.stayUnsure();
    if (Method.Kind == EntryPoint::Method ||
        (Method.Kind == EntryPoint::Destructor && Model.Analyzed.isClass()))
      State.add({PathStep::Enters, Method.At, Method.Name});
  }
  const SliceGraph &Graph =
      Graphs.try_emplace(&Method, *Method.Root, Model.self(), Relevant)
          .first->second;
  solveDataflow(Graph.Blocks, SetOfStates{From},
                [&](size_t I, PathStates &Now) {
                  Here = &Graph.Nodes[I];
                  Tests.Position = I;
                  Transfers += Now.size();
                  if (isExhausted())
                    Now.clear();
                  for (PathState &Before : std::exchange(Now, {}))
                    for (PathState &After : transfer(std::move(Before)))
                      addState(std::move(After), Now);
                });
  const Outcome Result = std::exchange(Reached, {});
  return isExhausted() ? Outcome() : Result;
}

PathStates HandleState::transfer(PathState State) {
  switch (Here->Kind) {
  case SliceNode::Event:
    if (!apply(*Here->What->What, State))
      return {};
    break;
  case SliceNode::Bind:
    return Tests.bind(Here->What->Flow->Target->variable(),
                      *Here->What->Flow->Computed, std::move(State),
                      Here->What->At);
  case SliceNode::Assume:
    return assume(std::move(State));
  case SliceNode::LoopTest:
    return testLoop(State);
  case SliceNode::Jump:
    return jump(std::move(State));
  case SliceNode::CallThrows:
    return throwFromCall(std::move(State));
  case SliceNode::LeavesLoop:
    State.IsPartial |= Tests.Following == Stage::Start;
    break;
  case SliceNode::EndOfIteration:
    if (const Scope *Loop = R.start().In->AnyLoop;
        AsLocal && Loop && Loop->Of == Here->Loop)
      Repeated[Here->What ? Here->What->At : Location()].push_back(State);
    break;
  case SliceNode::Unknown:
    State.becomeUnsure(Here->What->At, Tests.Position);
    break;
  case SliceNode::EndOfCall:
    if (const Function *Called = Here->Function->Called)
      for (const Variable &Local : Called->Locals)
        State.Variables.erase(&Local);
    break;
  case SliceNode::EndOfCode:
    return {endCode(std::move(State))};
  case SliceNode::Returned:
    Reached.Returned.push_back(std::move(State));
    return {};
  case SliceNode::Thrown:
    Reached.Thrown.push_back(std::move(State));
    return {};
  }
  return {std::move(State)};
}

/// Whether the resource's start, or else its end, is still to come.
bool HandleState::isOnItsWay(const PathState &State) const {
  if (State.Is == Status::Running)
    return Tests.Following != Stage::Work;
  return Tests.Following == Stage::Start && State.Is == Status::Idle &&
         !State.HasFailedStart && !State.HasPassedStart;
}

/// After code that cannot touch the handle, the branches taken in it no longer
/// matter, provided that the path forgets what that code may have changed.
PathState HandleState::endCode(PathState State) const {
  const CodeEffects &Code = *Here->Effects;
  if (!State.Unsure || !State.Unsure->Before ||
      State.Unsure->Node < Here->Begin)
    return State;
  PathState Resumed = *State.Unsure->Before;
  if ((Code.Jumps || Code.Unwinds) && !isOnItsWay(Resumed))
    return State;
  for (const void *Guard : Code.Changed)
    Resumed.Variables[Guard] = {};
  if (Code.Sleeps)
    Tests.forgetSharedGuards(Resumed);
  return Resumed;
}

/// A loop whose condition cannot be evaluated is assumed to run once if it acts
/// on the handle, and twice if it starts several resources in turn.
PathStates HandleState::testLoop(const PathState &State) {
  const Region &Body = *Here->Loop;
  const bool Acts = Relevant.actsOnHandle(Body);
  const bool StartsMany = Acts && Tests.Following == Stage::Start &&
                          !Model.Analyzed.isSequence() && !Body.Counted &&
                          isOneOfMany(*R.Handle);
  const bool Reopens = R.is(ResourceKind::Client) && Relevant.starts(Body);
  const PathTest Where{Here->What->At, Acts, /*OfLoop=*/true};
  const auto Assume = [&](bool Stays) {
    return Tests.assume(*Here->What->Flow->Computed, Stays, State, Where);
  };
  const bool IsUnlikely = Here->Truth
                              ? Here->Pass > (StartsMany || Reopens ? 1 : 0)
                              : Here->Pass == 0 && Acts;
  return IsUnlikely && !Assume(!Here->Truth).empty() ? PathStates()
                                                     : Assume(Here->Truth);
}

/// Whether only \p Thread runs \p F: that is the function with its outermost
/// loop, or a private helper that only such functions call.
static bool runsOnlyOn(const RootModel &Model, const Resource &Thread,
                       const Function &F, unsigned Depth = 0) {
  constexpr unsigned DeepestHelper = 2;
  const Step *Head =
      Thread.findInBody([](const Step &S) { return S.does(EventKind::Loop); });
  if (Head && Head->In->enclosingCall()->Of->Called == &F)
    return true;
  const auto IsOffered = [&](const EntryPoint &T) {
    return T.Body == &F && T.Visibility != Access::Private;
  };
  const auto IsOwnCaller = [&](uint64_t Id) {
    return Id == CallGraph::anyMethodNamed(F.Name) ||
           llvm::any_of(Model.Index.Facts.namesakes({Id, {}}),
                        [&](const Function *Caller) {
                          return runsOnlyOn(Model, Thread, *Caller, Depth + 1);
                        });
  };
  return Depth < DeepestHelper &&
         llvm::none_of(Model.steps().all(), IsOffered) &&
         llvm::all_of(Model.Index.calls().directCallersOf(F.Self.Id),
                      IsOwnCaller);
}

/// Whether a path must take this branch of \p Fork to reach the start or end.
bool HandleState::isExpected(const Control &Fork, bool Truth,
                             const PathState &State) {
  const Region &Side = *Fork.Sides[Truth ? 0 : 1];
  const Region &Other = *Fork.Sides[Truth ? 1 : 0];
  if (!isOnItsWay(State))
    return false;
  // If a start function acts on a handle that it has opened, that may be a
  // rollback.
  const auto IsGoal = [&](const Region &Code) {
    return State.Is == Status::Idle ? Relevant.starts(Code)
                                    : Tests.Following == Stage::Shutdown &&
                                          Relevant.actsOnHandle(Code);
  };
  return !IsGoal(Other) && (IsGoal(Side) || (Other.Leaves && !Side.Leaves));
}

PathStates HandleState::assume(PathState State) {
  const Control &Fork = *Here->What->Flow;
  const bool Truth = Here->Truth;
  const Location At = Here->What->At;
  // A function that others call too may test which thread is running it.
  const bool IsOpenChoice = Tests.Following == Stage::Work && Here->Function &&
                            Here->Function->Called &&
                            runsOnlyOn(Model, R, *Here->Function->Called);
  if (Fork.Kind != Control::If)
    return Tests.assume(*Fork.Computed, Truth, std::move(State),
                        {.At = At, .IsExpected = IsOpenChoice});

  const Region &Side = *Fork.Sides[Truth ? 0 : 1];
  const bool SideActs = Relevant.actsOnHandle(Side);
  const bool OtherActs = Relevant.actsOnHandle(*Fork.Sides[Truth ? 1 : 0]);
  const PathTest Where{At, SideActs || OtherActs, /*OfLoop=*/false,
                       IsOpenChoice || isExpected(Fork, Truth, State)};
  const bool PassesStart = State.Is == Status::Idle && Here->Function &&
                           Relevant.starts(*Here->Function) &&
                           isExpected(Fork, !Truth, State);
  // A start that succeeds does not skip the cleanup for its failure.
  const bool AvoidsRollback =
      Tests.Following == Stage::Start && !Model.Analyzed.isSequence();
  PathStates Taken =
      Tests.assume(*Fork.Computed, Truth, std::move(State), Where);
  for (PathState &Next : Taken) {
    Next.HasPassedStart |= PassesStart;
    if (Where.Decides || Relevant.hasExit(Side))
      Next.add({Truth ? PathStep::Holds : PathStep::Fails, At, functionName()},
               /*Skips=*/OtherActs && !SideActs && !AvoidsRollback &&
                   Next.Is == Status::Running);
  }
  return Taken;
}

StringRef HandleState::functionName() const {
  const Function *Called = Here->Function ? Here->Function->Called : nullptr;
  return Called ? Called->Name : "";
}

/// Whether this exit should not count as a leak. A function that returns at its
/// end has passed its descriptor on, perhaps in an unknown way. After a loop
/// that tries each address in turn, the tests are about how the loop ended.
bool HandleState::isOrdinaryExit() const {
  const Control::Form Kind = Here->What->Flow->Kind;
  if (!Here->Function || Here->Function->Called != Model.Analyzed.Body ||
      (Kind != Control::Return && Kind != Control::Throw))
    return false;
  return (Kind == Control::Return && !Here->IsInBranch) ||
         (R.start().In->AnyLoop && !Here->Loop);
}

/// Whether the path has come straight from a `goto` in \p In, without
/// passing any test. The code at that label is an error path.
static bool comesFromGoto(const PathState &State, const Function &In) {
  return State.Path && State.Path->Taken.Kind == PathStep::Jumps &&
         anyNode(In.Body, [&](const Node &N) {
           return N.Kind == Node::Goto &&
                  Location{In.At.File, N.Offset} == State.Path->Taken.At;
         });
}

PathStates HandleState::jump(PathState State) {
  const Item &Jump = *Here->What;
  const Control::Form Kind = Jump.Flow->Kind;
  if (AsLocal && State.Is == Status::Running && isOrdinaryExit()) {
    if (!R.start().In->AnyLoop && comesFromGoto(State, *Model.Analyzed.Body)) {
      State.LeftAt = State.Path->Taken.At;
      return {std::move(State)};
    }
    State.Is = Status::HandedOn;
  }
  if (Model.Analyzed.Kind == Owner::Locals &&
      (Kind == Control::Return || Kind == Control::Throw) &&
      functionName() == Model.Analyzed.Name)
    State.LeftAt = Jump.At;
  if (Kind != Control::Halt && Jump.Guard && Here->Function &&
      Relevant.actsOnHandle(*Here->Function))
    State.add({Kind == Control::Return  ? PathStep::Returns
               : Kind == Control::Throw ? PathStep::Throws
                                        : PathStep::Jumps,
               Jump.At, functionName()},
              /*Skips=*/State.Is == Status::Running);
  return {std::move(State)};
}

/// Many helpers can throw, so a throw counts only if it leaves work running.
PathStates HandleState::throwFromCall(PathState State) const {
  const bool Counts =
      Tests.Following == Stage::Start
          ? !AsLocal
          : Tests.Following == Stage::Shutdown && R.canBeJoined();
  if (!Counts || State.Is != Status::Running)
    return {};
  State.add({PathStep::Throws, Here->What->At, functionName()}, /*Skips=*/true);
  return {std::move(State)};
}

} // namespace lifecycle
