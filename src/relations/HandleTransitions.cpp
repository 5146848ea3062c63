// What one event does to a resource's status, and to its guards.
#include "program/NodeQueries.h"
#include "relations/HandleState.h"
#include "relations/Identity.h"
#include "relations/Order.h"

namespace lifecycle {

/// Above the standard streams, so that `fd > 0` holds as well as `fd >= 0`.
constexpr int64_t FirstDescriptor = 3;

/// Whether every start on \p Handle is on the same object.
static bool isOneObject(const RootModel &Model, const AccessPath &Handle) {
  for (const AccessPath *P = &Handle; P; P = P->Parent) {
    // Both fields of a pair have the pair's access path.
    const Wrapper *Holder = Model.Index.Libraries.wrapper(P->Declared);
    if (P->IsMovedFrom || (Holder && Holder->Fields.size() > 1))
      return false;
  }
  return !isOneOfMany(Handle);
}

/// A start through a pointer may be on a new object.
static bool isHeldByValue(const RootModel &Model, const AccessPath &Handle) {
  for (const AccessPath *P = &Handle; P->Parent; P = P->Parent) {
    const Wrapper *Holder = Model.Index.Libraries.wrapper(P->Declared);
    if (P != &Handle && isPimpl(Model, *P))
      continue;
    if (!P->Declared || P->Declared->isIndirect() ||
        (Holder && (P != &Handle || Holder->Holds == Wrapper::Shared)))
      return false;
  }
  return true;
}

void HandleState::forbid(InvalidCall::Form Kind, const Event &Done,
                         const PathState &State) {
  const bool EndsAllAgain = State.EndedInRange && Here->Loop &&
                            Here->Loop->Counted && !Done.IsOneOfMany &&
                            !R.Handle->IsMovedFrom && R.canBeJoined();
  if (isOneObject(Model, *R.Handle) ||
      (Kind == InvalidCall::Again && EndsAllAgain))
    InvalidCalls.push_back(
        {{Kind, &Done, Here->Site ? Here->Site : Done.At, State.witness()},
         State});
}

/// Whether the path has passed a test that may be there to stop a second start.
static bool hasPassedUnknownGuard(const PathState &State) {
  for (const Trail *Last = State.Path.get();
       Last && Last->Taken.Kind != PathStep::Starts; Last = Last->Before.get())
    if (Last->WasExpected && !Last->Guess)
      return true;
  return false;
}

/// Whether the result of \p Start is assigned to \p Handle later, so that a
/// path may exit before the assignment.
static bool isAssignedLater(const RootModel &Model, const AccessPath &Handle,
                            const Event &Start) {
  return Model.steps().find(&Handle, Effect::Start, [&](const Step &Made) {
    return Made.What == &Start &&
           Model.steps().find(
               &Handle, EventKind::Write, [&](const Step &Store) {
                 return !Store.What->Call && Store.What->Numbers.empty() &&
                        mayReach(Made, Store);
               });
  });
}

/// A local shares the access path of the member that it is copied to. So
/// \p Write only fills a local if the same descriptor is written once more.
static bool isCopiedLater(const RootModel &Model, const AccessPath &Handle,
                          const Event &Write) {
  const EntryPointTable &Steps = Model.steps();
  return Steps.find(&Handle, EventKind::Write, [&](const Step &First) {
    const auto Copies = [&](const Step &Later) {
      const auto LiesBetween = [&](const Step &S) {
        return mayReach(First, S) && mayReach(S, Later);
      };
      return !Later.What->Call && Later.What->Numbers.empty() &&
             mayReach(First, Later) &&
             !Steps.find(&Handle, Effect::Start, LiesBetween);
    };
    return First.What == &Write &&
           Steps.find(&Handle, EventKind::Write, Copies);
  });
}

/// Whether the previous loop iteration made the same start successfully.
static bool repeatsStart(const Event &Start, const PathState &State) {
  const Trail *Last = State.Path.get();
  while (Last && Last->Taken.Kind != PathStep::Starts &&
         Last->Taken.Kind != PathStep::Enters)
    Last = Last->Before.get();
  return Last && Last->Taken.At == Start.At && Start.Outcome &&
         !State.isStartUntested();
}

/// The steps that copy the handle of \p R, perhaps for someone else to end it.
static StepList findCopies(const RootModel &Model, const Resource &R) {
  return Model.steps().findAll(
      R.Handle, EventKind::Store | EventKind::Escape | EventKind::GiveAway,
      [&](const Step &S) { return S.What->Source != R.Handle; });
}

/// Whether \p Start stores its result over the only copy of a raw handle, which
/// nothing else can have ended.
bool HandleState::replacesOnlyCopy(const Event &Start,
                                   const PathState &State) const {
  const EntryPointTable &Steps = Model.steps();
  const auto IsByCallback = [](const Step &S) {
    return S.Owner->Kind == EntryPoint::Callback || S.In->isDeferred();
  };
  const auto AssignsResult = [&](const Node &N) {
    return N.Kind == Node::Assign && N.Children.back().Kind == Node::Call &&
           N.Children.back().Offset == Start.At.Offset;
  };
  const bool IsDirectMember =
      R.Handle->Depth == 1 || isHeldByValue(Model, *R.Handle);
  return !AsLocal && !R.canBeJoined() && R.Type->Destructor == Effect::None &&
         Start.Outcome && Start.Rule->Handle.Kind == Operand::Result &&
         IsDirectMember && Here->Function && Here->Function->Called &&
         anyNode(Here->Function->Called->Body, AssignsResult) &&
         !hasPassedUnknownGuard(State) && findCopies(Model, R).empty() &&
         !Steps.find(R.Handle, EventKind::Write | Effect::Close | Effect::Stop,
                     IsByCallback);
}

bool HandleState::overwrites(const Event &Start, const PathState &State) const {
  if (State.Is != Status::Running || Tests.Following == Stage::Work)
    return false;
  if (!R.is(ResourceKind::Client))
    return (hasAny(R.Type->Destructor, Effect::Abort) &&
            isHeldByValue(Model, *R.Handle) && !hasPassedUnknownGuard(State)) ||
           replacesOnlyCopy(Start, State);
  if (!Here->Loop)
    return replacesOnlyCopy(Start, State);
  const auto StartsOther = [&](const Step &S) {
    return S.In->AnyLoop && S.In->AnyLoop->Of == Here->Loop &&
           S.where() != R.Handle;
  };
  // The status of a local tells whether this very path has copied it.
  const bool MayBeCopied =
      !AsLocal && llvm::any_of(findCopies(Model, R), [](const Step *Copy) {
        return Copy->In->AnyLoop != nullptr;
      });
  return repeatsStart(Start, State) && !MayBeCopied &&
         !Model.steps().findAnywhere(Effect::Start | Effect::Post, StartsOther);
}

void HandleState::start(const Event &Done, PathState &State) {
  if (overwrites(Done, State))
    forbid(InvalidCall::Overwrites, Done, State);
  for (Knowledge &Known : llvm::make_second_range(State.Variables))
    Known.OnFailure.reset();
  State.IsHandleNull = false;
  State.BeforeStart = std::exchange(State.Is, Status::Running);
  State.add({PathStep::Starts, Done.At});

  const Operand::Form Made =
      Done.Rule ? Done.Rule->Handle.Kind : Operand::Unset;
  if (Made != Operand::Result && Made != Operand::Out && !Done.Outcome)
    return;
  Knowledge Handle{{FirstDescriptor}};
  Knowledge Result{Range::of(0), Range{.Gap = 0}};
  if (Made == Operand::Result) {
    const Type *Returned = Done.Call->Result;
    Handle.OnFailure =
        Range::of(Returned && Returned->Shape == Type::Pointer ? 0 : -1);
    Result = Handle;
    // A failed start also overwrites the handle that has ended.
    if (State.BeforeStart == Status::Ended)
      State.BeforeStart = Status::Cleared;
  } else if (const auto Old = State.Variables.find(R.Handle);
             Done.Outcome && Old != State.Variables.end()) {
    Handle.OnFailure = Old->second.Now;
  }
  const bool IsStoredLater = isAssignedLater(Model, *R.Handle, Done);
  State.IsInLocal = IsStoredLater && !AsLocal && R.is(ResourceKind::Client);
  if (Relevant.isGuard(R.Handle) && !(Made == Operand::Result && IsStoredLater))
    State.Variables[R.Handle] = Handle;
  if (Relevant.isGuard(Done.Outcome))
    State.Variables[Done.Outcome] = Result;
}

/// Such a start fails, because the descriptor has to be created first.
static bool isOnInvalidDescriptor(const Event &Start, const PathState &State) {
  const auto Held = State.Variables.find(Start.Where->representative());
  return Start.Rule && !Start.Rule->Handle && Held != State.Variables.end() &&
         Held->second.Now.High < 0;
}

/// A static local is initialised once, though each call of its function shows
/// the initialiser.
static bool isInStaticInitializer(const Resource &R, const Event &Start) {
  return llvm::any_of(R.Starts, [&](const Step *S) {
    for (const Scope *In = S->In; In && S->What == &Start; In = In->Parent)
      if (In->Of->Called && In->Of->Called->Kind == Function::StaticLocal)
        return true;
    return false;
  });
}

bool HandleState::applyToHandle(const Event &Done, PathState &State) {
  const auto Does = [&](Effect Wanted) { return hasAny(Done.Does, Wanted); };
  const bool IsSure = !Done.IsOneOfMany || (Here->Loop && Here->Loop->Counted);
  if (!IsSure || Does(Effect::Timed) ||
      (Does(Effect::Start) && Does(Effect::Stop)))
    return false;
  if (Does(Effect::Start)) {
    if (isOnInvalidDescriptor(Done, State) &&
        !isAssignedLater(Model, *R.Handle, Done))
      return false;
    if (Done.Resource == R.Type &&
        (State.Is == Status::Idle || !isInStaticInitializer(R, Done)))
      start(Done, State);
    return true;
  }
  if (Does(Effect::Abort)) {
    // An exception destroys all the elements of a container.
    const bool IsUnwinding = State.Path &&
                             State.Path->Taken.Kind == PathStep::Throws &&
                             !R.Handle->IsMovedFrom;
    const bool Aborts = State.Is == Status::Running &&
                        (isOneObject(Model, *R.Handle) || IsUnwinding);
    if (Aborts)
      Abandoned.push_back(State);
    return !Aborts;
  }

  const bool Joins = R.canBeJoined() && Does(Effect::Wait | Effect::Detach);
  const bool Ends = R.is(ResourceKind::Client)
                        ? Does(Effect::Close)
                        : Does(Effect::Stop | Effect::Close);
  if (R.canBeJoined() ? !Joins : !Ends)
    return true;
  // Closing a raw handle frees it, whereas an object tracks its own state. Work
  // that has ended may only have been stopped, and still need a close.
  const bool OnlyOnce =
      !Done.ByDestructor && (Joins ? R.Type->JoinsOnce
                                   : R.is(ResourceKind::Client) && Done.Call &&
                                         !Done.Call->IsMethod && Done.Rule &&
                                         Done.Rule->Words.empty());
  // A thread object reports an invalid join by an exception.
  const bool IsCaught = Joins && Here->IsInTry && Done.Call &&
                        Done.Call->IsMethod && !State.IsHandleNull;
  if (IsCaught && State.Is != Status::Running)
    return true;
  const size_t Before = InvalidCalls.size();
  if (OnlyOnce && State.Is == Status::Ended)
    forbid(InvalidCall::Again, Done, State);
  else if ((OnlyOnce || (State.IsHandleNull && !Done.ByDestructor)) && Joins &&
           State.Is == Status::Idle)
    forbid(InvalidCall::NeverStarted, Done, State);
  else if (OnlyOnce && State.Is == Status::Detached)
    forbid(InvalidCall::Detached, Done, State);
  else if (OnlyOnce && Does(Effect::Wait) && Tests.Following == Stage::Work &&
           State.Is == Status::Running)
    forbid(InvalidCall::OnItself, Done, State);
  if (State.Is == Status::Running) {
    State.Is = Does(Effect::Detach)                    ? Status::Detached
               : std::exchange(State.IsInLocal, false) ? Status::Cleared
                                                       : Status::Ended;
    State.EndedInRange =
        Here->Loop && Here->Loop->Counted && isOneOfMany(*R.Handle);
    State.add(
        {Does(Effect::Detach) ? PathStep::Detaches : PathStep::Ends, Done.At});
    for (Knowledge &Known : llvm::make_second_range(State.Variables))
      Known.OnFailure.reset();
  }
  return InvalidCalls.size() == Before;
}

/// Whether \p Passing gives the descriptor of \p R to an unseen function that
/// cannot have taken it over: the caller ignores the result, and closes or
/// returns the descriptor itself later on.
static bool onlyLends(const RootModel &Model, const Resource &R,
                      const Event &Passing) {
  const EntryPointTable &Steps = Model.steps();
  const Step *Call =
      Steps.find(R.Handle, EventKind::Escape,
                 [&](const Step &S) { return S.What == &Passing; });
  if (!Call || Passing.Why != Reason::UnseenBody ||
      Call->does(EventKind::GiveAway) || !Passing.Call)
    return false;
  const auto IsThatCall = [&](const Node &N) {
    return N.Kind == Node::Call && N.Offset == Passing.At.Offset;
  };
  const bool IsStatement =
      anyNode(Call->In->enclosingCall()->Of->Called->Body, [&](const Node &N) {
        return N.Kind == Node::Block && llvm::any_of(N.Children, IsThatCall);
      });
  const auto IsReturn = [&](const Step &S) {
    return S.What->At == Model.Analyzed.Body->At;
  };
  return IsStatement &&
         (Steps.find(R.Handle, EventKind::GiveAway, IsReturn) ||
          Steps.find(R.Handle, Effect::Close,
                     [&](const Step &End) { return dominates(*Call, End); }));
}

bool HandleState::apply(const Event &Done, PathState &State) {
  const auto Does = [&](Activity Wanted) { return hasAny(Done.Does, Wanted); };
  if (Does(Effect::Block | Effect::Wait))
    Tests.forgetSharedGuards(State);
  if (Relevant.isOnHandle(Done))
    return applyToHandle(Done, State);
  if (Does(Effect::AtExit))
    State.Variables[Done.Body] = {Range::of(1)};
  if (Does(Effect::Exit) && !Does(Effect::Abort) && !Done.Resource)
    Reached.Exited.push_back(State);
  // A function that handles a failed start may not return, and call_once may
  // not run its callback.
  if ((Does(EventKind::Unseen) && State.HasFailedStart) ||
      (Does(Effect::Once) && !Done.Resource))
    return false;
  const AccessPath *P = Done.Where ? Done.Where->representative() : nullptr;
  if (AsLocal && Here->Function && P == R.Handle &&
      State.Is == Status::Running &&
      Does(EventKind::Store | EventKind::Escape | EventKind::GiveAway) &&
      !onlyLends(Model, R, Done))
    State.Is = Status::HandedOn;
  if (P == Model.self() && Does(EventKind::Destroy) &&
      Model.Analyzed.Kind == Owner::Struct) {
    const bool IsFailedStart = Tests.Following == Stage::Start &&
                               Here->IsInBranch && !State.isStartUntested();
    State.add({PathStep::Frees, Done.At, functionName()},
              /*Skips=*/IsFailedStart);
    if (State.Is == Status::Running)
      Abandoned.push_back(State);
    return false;
  }
  if (!P || !Does(EventKind::Write | EventKind::Escape))
    return true;

  if (State.IsInLocal && P == R.Handle && !Done.Call)
    State.IsInLocal = isCopiedLater(Model, *R.Handle, Done);
  if (R.Handle->isWithin(P) && State.Is == Status::Ended &&
      (!Done.Call || P != R.Handle))
    State.Is = Status::Cleared;
  if (Relevant.isGuard(P) && !(Done.Call && P == R.Handle))
    State.Variables[P] = Done.Numbers.size() == 1
                             ? Knowledge{Range::of(Done.Numbers.front())}
                             : Knowledge();
  // A call such as memset may change any part of what it is given.
  for (const AccessPath *Guard : Done.Call && !P->isMemberOrGlobal()
                                     ? Relevant.guardAccessPaths()
                                     : llvm::ArrayRef<const AccessPath *>())
    if (Guard->isWithin(P))
      State.Variables[Guard] = {};
  return true;
}

} // namespace lifecycle
