#include "relations/Scenarios.h"
#include "program/NodeQueries.h"
#include "relations/ConditionSolver.h"
#include "relations/Identity.h"
#include "relations/TaskBehaviour.h"

namespace lifecycle {

static std::vector<const EntryPoint *> methodsOf(const RootModel &Model,
                                                 const Resource &R) {
  std::vector<const EntryPoint *> Found;
  for (const EntryPoint &T : Model.steps().all())
    if (T.Kind != EntryPoint::Callback ||
        T.Registration->does(Effect::AtExit) ||
        (R.hasOwnThread() && llvm::is_contained(R.Bodies, &T)))
      Found.push_back(&T);
  return Found;
}

Scenarios::Scenarios(const RootModel &Model, const Resource &R,
                     const Bindings &Bound, const Step &End, bool AsLocal)
    : Model(Model), R(R), End(End), Methods(methodsOf(Model, R)),
      Relevant(R, Bound, Methods), Flow(Model, R, Relevant, AsLocal),
      AsLocal(AsLocal) {}

void Scenarios::discardInvalid(
    size_t From,
    llvm::function_ref<bool(const HandleState::Invalid &)> IsUnsure) {
  auto &Calls = Flow.InvalidCalls;
  Calls.erase(std::remove_if(Calls.begin() + From, Calls.end(), IsUnsure),
              Calls.end());
}

/// Whether no destructor would clean up the resource if the constructor threw.
/// Those of the members and the bases run, but the class's own does not.
bool Scenarios::isLeftByThrow() const {
  const Type *Handle = R.Handle->Declared;
  const auto IsImplicit = [](const Step &S) { return S.In->Implicit; };
  const bool IsElementOfMember = R.Handle->Via == AnyElement &&
                                 R.Handle->Depth == 2 && R.canBeJoined() &&
                                 !isPointer(Model, *R.Handle->Parent);
  return Handle && (IsElementOfMember || !isInPartMadeLater()) &&
         Model.declarationOf(*R.Handle->topMember()).first ==
             Model.rootClass() &&
         (Handle->Shape != Type::Object ||
          hasAny(R.Type->Destructor, Effect::Abort)) &&
         !Model.steps().find(R.Handle,
                             Effect::Stop | Effect::Close | Effect::Wait |
                                 Effect::Detach,
                             IsImplicit);
}

/// Once a constructor has delegated to another, the object is complete, and a
/// throw runs its destructor.
static bool delegates(const RootModel &Model, const EntryPoint &Constructor) {
  return Constructor.Body &&
         anyNode(Constructor.Body->Body, [&](const Node &N) {
           return N.Kind == Node::Base && N.ValueType &&
                  N.ValueType->Class.Id == symbolOf(*Model.rootClass()).Id;
         });
}

void Scenarios::noteStarted(const PathStates &Returned) {
  if (Started.empty())
    llvm::copy_if(Returned, std::back_inserter(Started),
                  [](const PathState &State) {
                    return State.Is == Status::Running && !State.Unsure;
                  });
}

/// Whether the resource lies in a part that a pointer or an optional holds.
bool Scenarios::isInPartMadeLater() const {
  for (const AccessPath *P = R.Handle->Parent; P && P->Parent; P = P->Parent)
    if (!isPimpl(Model, *P) &&
        (!P->Declared || P->Declared->Shape != Type::Object ||
         Model.Index.Libraries.wrapper(P->Declared)))
      return true;
  return false;
}

/// Whether \p Constructor leaves the pointer \p Handle null.
static bool leavesNull(const RootModel &Model, const EntryPoint &Constructor,
                       const AccessPath &Handle) {
  const auto Writes = [&](bool Null) {
    return Model.steps().find(&Handle, EventKind::Write, [&](const Step &S) {
      return S.Owner == &Constructor &&
             (S.What->Numbers == decltype(S.What->Numbers){0}) == Null;
    });
  };
  const bool IsSmart = Handle.Declared->Shape != Type::Pointer;
  // A deleter is not called for a null pointer.
  const Type *Deleter = Handle.Declared->argument(1);
  if (!Handle.Callables.empty() || (Deleter && Deleter->Class))
    return false;
  return (IsSmart || Handle.Initial == 0 || Writes(true)) && !Writes(false) &&
         Handle.Depth == 1 && !Handle.Borrowed;
}

/// Any object can be destroyed before a method has started its thread.
void Scenarios::tryWithoutStart(const EntryPoint &Constructor,
                                PathStates Made) {
  // A callback that a constructor registers may start it too.
  const auto IsByCallback = [](const Step *Start) {
    return Start->Owner->Registration &&
           Start->Owner->origin().Kind == EntryPoint::Constructor;
  };
  const bool IsNull = isPointer(Model, *R.Handle);
  if (!Model.Analyzed.isClass() || !R.is(ResourceKind::Thread) ||
      Relevant.actsOnHandle(*Constructor.Root) ||
      llvm::any_of(R.Starts, IsByCallback) || isInPartMadeLater() ||
      (IsNull && !leavesNull(Model, Constructor, *R.Handle)))
    return;
  for (PathState &State : Made) {
    State.IsHandleNull = IsNull;
    if (IsNull)
      State.Variables[R.Handle] = {Range::of(0)};
  }
  tryDestroying(std::move(Made), Model.last());
}

void Scenarios::tryDestroying(PathStates Unstarted,
                              const EntryPoint &Destructor) {
  const size_t Before = Flow.InvalidCalls.size();
  survivors(std::move(Unstarted), &Destructor);
  // A guard whose value had to be guessed may be there for this very case.
  discardInvalid(Before, [](const HandleState::Invalid &Call) {
    return Call.Before.HasGuessed;
  });
  for (HandleState::Invalid &Call : llvm::drop_begin(Flow.InvalidCalls, Before))
    if (Call.Fault.Kind == InvalidCall::NeverStarted)
      Call.Fault.Kind = InvalidCall::DestroyedUnstarted;
}

static bool makesStruct(const RootModel &Model, const EntryPoint *T) {
  return Model.Analyzed.Kind == Owner::Struct &&
         Model.steps().find(Model.self(), EventKind::ReturnToCaller,
                            [&](const Step &S) { return S.Owner == T; });
}

/// If one function makes a struct and another starts its thread, the function
/// that frees it can be called in between.
void Scenarios::tryFreeWithoutStart() {
  const auto Makes = [&](const EntryPoint *T) { return makesStruct(Model, T); };
  const auto MakesAndStarts = [&](const EntryPoint *T) {
    return Makes(T) && starts(*T);
  };
  if (isInPartMadeLater() || isPointer(Model, *R.Handle) ||
      llvm::none_of(Methods, Makes) || llvm::any_of(Methods, MakesAndStarts))
    return;
  const auto IsPublic = [](const Step &S) {
    return S.Owner->isNamedShutdown() && S.Owner->Visibility == Access::Public;
  };
  if (const Step *Free =
          Model.steps().find(Model.self(), EventKind::Destroy, IsPublic))
    tryDestroying({PathState()}, *Free->Owner);
}

PathStates Scenarios::construct() {
  PathStates Made;
  for (const EntryPoint *T : Methods) {
    if (T->Kind != EntryPoint::Constructor)
      continue;
    const HandleState::Outcome Result =
        Flow.follow(*T, Stage::Start, {PathState()});
    llvm::append_range(Made, Result.Returned);
    if (isLeftByThrow() && !delegates(Model, *T))
      for (const PathState &Thrown : Result.Thrown)
        blame(Thrown, nullptr);
    noteStarted(Result.Returned);
    for (const PathState &State : starts(*T) ? Result.Returned : PathStates())
      shutDown(State, /*HasReportedFailure=*/false);
    tryWithoutStart(*T, Result.Returned);
  }
  return Made;
}

/// Whether the path skips the end inside a function other than \p Maker.
static bool hasTriedRollback(const PathState &State, const Function &Maker) {
  for (const Trail *Last = State.Path.get(); Last; Last = Last->Before.get())
    if (Last->Skips && Last->Taken.Name != Maker.Name)
      return true;
  return false;
}

/// Assumes that a pointer which \p Start reads, and which another method sets,
/// is non-null by the time that \p Start is called.
PathStates Scenarios::afterSetUp(PathStates Made,
                                 const EntryPoint &Start) const {
  const EntryPointTable &Steps = Model.steps();
  const auto InStart = [&](const Step &S) { return S.Owner == &Start; };
  const auto InSetUp = [](const Step &S) {
    return S.Owner->Kind == EntryPoint::Method &&
           (S.Owner->isBootstrap() || S.What->StoresObject);
  };
  for (const AccessPath *Guard : Relevant.guardAccessPaths())
    if (Guard->Declared && Guard->Declared->Shape == Type::Pointer &&
        Steps.find(Guard, EventKind::Read, InStart) &&
        !Steps.find(Guard, EventKind::Write, InStart) &&
        Steps.find(Guard, EventKind::Write, InSetUp))
      for (PathState &State : Made)
        State.Variables[Guard] = {Range{.Gap = 0}};
  return Made;
}

void Scenarios::tryStart(const EntryPoint &Start, PathStates Made) {
  // If the constructor has started it, a start method is for use after a stop.
  const auto IsCallingConstructor = [&](const EntryPoint *T) {
    return T->Kind == EntryPoint::Constructor && T->Body && Start.Body &&
           Model.Index.modRef().mayCall(T->Body->Self.Id, Start.Body->Self.Id);
  };
  const bool CanBeEndedFirst =
      !R.Type->JoinsOnce ||
      Model.steps().find(R.Handle,
                         Effect::Wait | Effect::Detach | EventKind::Write |
                             EventKind::Escape | EventKind::ReturnToCaller,
                         [](const Step &S) {
                           return S.Owner->Kind != EntryPoint::Destructor &&
                                  !(S.does(EventKind::Write) &&
                                    S.What->StoresObject);
                         });
  if ((CanBeEndedFirst && Start.isBootstrap()) ||
      llvm::any_of(Methods, IsCallingConstructor))
    llvm::erase_if(Made, [](const PathState &State) {
      return State.Is == Status::Running;
    });
  const size_t Invalid = Flow.InvalidCalls.size();
  const HandleState::Outcome Result =
      Flow.follow(Start, Stage::Start, afterSetUp(Made, Start));
  // The caller may be required to start it by another method first.
  const bool HasOtherStart = llvm::any_of(
      Methods, [&](const EntryPoint *T) { return T != &Start && starts(*T); });
  discardInvalid(Invalid, [&](const HandleState::Invalid &Call) {
    return Call.Fault.Kind == InvalidCall::NeverStarted &&
           !makesStruct(Model, &Start) &&
           (HasOtherStart ||
            (!Model.Analyzed.isClass() && !Call.Before.HasFailedStart));
  });
  noteStarted(Result.Returned);
  for (const PathState &Freed : std::exchange(Flow.Abandoned, {}))
    blame(Freed, nullptr);

  const auto Called = llvm::find_if(
      Start.Root->Items, [](const Item &Next) { return Next.Nested; });
  const auto ResultOf = [&](const PathState &State) {
    const auto Found = State.Variables.find(Called->Nested->Called);
    return Found == State.Variables.end() ? std::nullopt
                                          : std::optional(Found->second.Now);
  };
  const auto IsConstant = [&](const PathState &State) {
    const std::optional<Range> Value = ResultOf(State);
    return Value && Value->isConstant();
  };
  // If success has a result of its own, a computed result is an error code.
  const auto SucceedsWithConstant = [&](const PathState &State) {
    return State.Is == Status::Running && IsConstant(State);
  };
  const Function *Body =
      Called == Start.Root->Items.end() ? nullptr : Called->Nested->Called;
  const Type *Returned =
      Body && Body->Signature ? Body->Signature->Result : nullptr;
  const bool MakesRoot = Model.Analyzed.Kind == Owner::Struct && Returned &&
                         Returned->Shape == Type::Pointer &&
                         pointeeOf(Returned) == symbolOf(*Model.rootClass()).Id;
  for (const PathState &State : Result.Returned) {
    // A descriptor that was never stored is the fault of the function alone.
    if (State.Is == Status::Running && State.IsInLocal)
      continue;
    // A caller that is given null has nothing to shut down.
    if (MakesRoot && ResultOf(State) == Range::of(0) &&
        !hasTriedRollback(State, *Body))
      blame(State, nullptr);
    const bool LooksStarted =
        (IsConstant(State) || State.Is == Status::Running ||
         llvm::none_of(Result.Returned, SucceedsWithConstant)) &&
        llvm::any_of(Result.Returned, [&](const PathState &Other) {
          return (Other.Is == Status::Running ||
                  Other.Is == Status::Detached) &&
                 (!Other.Unsure || State.Unsure) &&
                 ResultOf(Other) == ResultOf(State);
        });
    if (LooksStarted || Model.Analyzed.isClass())
      shutDown(State, !LooksStarted);
  }
  // An object whose constructor has thrown is never destroyed.
  const bool OutlivesThrow = Model.Analyzed.isClass() && !isInPartMadeLater();
  for (const PathState &State : OutlivesThrow ? Result.Thrown : PathStates())
    shutDown(State, /*HasReportedFailure=*/true);
}

/// A method such as pause() may give a guard a value that the shutdown takes to
/// mean that there is nothing to join.
void Scenarios::tryChangeOfState(const EntryPoint &Change) {
  const auto SetsGuard = [&](const Step &S) {
    return S.does(EventKind::Write) && S.What->Numbers.size() == 1 &&
           S.where() != R.Handle && Relevant.isGuard(S.where()) &&
           !S.In->isDeferred();
  };
  if (Skipped || Change.Kind != EntryPoint::Method ||
      Change.Visibility != Access::Public || Change.isShutdown() ||
      Change.isBootstrap() || Relevant.actsOnHandle(*Change.Root) ||
      llvm::none_of(Change.Steps, SetsGuard))
    return;
  const size_t Invalid = Flow.InvalidCalls.size();
  for (const PathState &State :
       Flow.follow(Change, Stage::Start, Started).Returned)
    if (!State.Unsure)
      shutDown(State, /*HasReportedFailure=*/false);
  Flow.InvalidCalls.resize(Invalid);
}

void Scenarios::tryWork(const EntryPoint &Body) {
  const size_t Invalid = Flow.InvalidCalls.size();
  // The thread does not depend on how its starter returns.
  PathStates Running = Started;
  for (PathState &State : Running) {
    State.Path = nullptr;
    State.add({PathStep::Starts, R.start().site()});
  }
  Flow.follow(Body, Stage::Work, std::move(Running));
  discardInvalid(Invalid, [](const HandleState::Invalid &Call) {
    return Call.Fault.Kind != InvalidCall::OnItself;
  });
}

void Scenarios::run() {
  if (Model.Analyzed.isSequence())
    return trySequence();
  const PathStates Made = construct();
  std::vector<const EntryPoint *> Starters;
  llvm::copy_if(Methods, std::back_inserter(Starters),
                [&](const EntryPoint *T) {
                  return T->Kind == EntryPoint::Method && !T->isShutdown() &&
                         starts(*T) &&
                         (T->Visibility == Access::Public ||
                          (!Model.Analyzed.isClass() && T->isBootstrap()));
                });
  for (const EntryPoint *Start : Starters)
    tryStart(*Start, Made);
  const auto Makes = [&](const EntryPoint *T) { return makesStruct(Model, T); };
  if (const auto Maker = llvm::find_if(Starters, Makes);
      Maker != Starters.end())
    for (const EntryPoint *Start : Starters)
      if (!Makes(Start) && !Start->isBootstrap() &&
          !Model.Index.modRef().mayCall((*Maker)->Body->Self.Id,
                                        Start->Body->Self.Id))
        tryAfterMaker(**Maker, *Start);
  if (!R.Type->JoinsOnce)
    return;
  tryFreeWithoutStart();
  for (const EntryPoint *Start : Starters)
    tryRestart(*Start);
  for (const EntryPoint *Method : Methods)
    tryChangeOfState(*Method);
  for (const EntryPoint *Body : R.Bodies)
    tryWork(*Body);
}

} // namespace lifecycle
