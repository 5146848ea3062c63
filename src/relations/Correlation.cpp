#include "relations/Correlation.h"
#include "relations/ConditionSolver.h"
#include "relations/Order.h"

namespace lifecycle {

/// The outermost call around \p Start whose steps belong to the start.
static const Scope *startingCall(const Step &Start) {
  const Scope *Found = nullptr;
  for (const Scope *In = Start.In; In->Parent; In = In->Parent)
    if (In->Of->Kind == Region::Call &&
        (Start.Owner->Kind != EntryPoint::Main || In->Parent->Parent))
      Found = In;
  return Found;
}

Correlation::Correlation(const RootModel &Model, const Resource &R)
    : Model(Model), R(R) {
  const auto IsState = [&](const Step &S) {
    // The state of a struct may be kept in the struct that contains it.
    if (!S.where()->inRoot())
      return S.where()->origin() == AccessPath::External &&
             S.does(EventKind::Write);
    return S.where() != Model.self() &&
           !S.does(EventKind::Read | Effect::Lock | Effect::Unlock);
  };
  llvm::DenseSet<const Scope *> Seen;
  for (const Step *Start : R.Starts)
    if (const Scope *Call = startingCall(*Start);
        Call && Seen.insert(Call).second)
      for (size_t I = Call->Begin; I < Call->End; ++I)
        if (const Step &S = Start->Owner->Steps[I]; S.where() && IsState(S))
          StartedWith.insert(S.where());
}

static AccessPathSet readsOf(const Term &Asked) {
  AccessPathSet Reads;
  forEachTerm(Asked, [&](const Term &Part) {
    for (AccessPath *P : Part.Reads)
      Reads.insert(P->representative());
    if (Part.Cell)
      Reads.insert(Part.Cell->representative());
  });
  return Reads;
}

/// Whether \p Asked tests a connection for an error, in a field or a call's
/// result. A connection that reports an error is still open.
bool Correlation::isErrorReport(const Term &Asked,
                                const AccessPath &Read) const {
  const Callee *Call = callIn(Asked);
  return R.is(ResourceKind::Client) && R.start().What->Outcome &&
         Read.isWithin(R.Handle) &&
         (&Read != R.Handle || (Call && Call->InLibrary && !Call->IsMethod));
}

/// Whether a program sets \p P only after it has started the resource.
bool Correlation::recordsStart(const AccessPath &P) const {
  const auto FollowsStart = [&](const Step *Write) {
    return llvm::any_of(
        R.Starts, [&](const Step *Start) { return mayReach(*Start, *Write); });
  };
  const StepList Sets =
      Model.steps().findAll(&P, EventKind::Write, [](const Step &S) {
        return S.What->Numbers.size() == 1 && S.What->Numbers.front() != 0;
      });
  return Model.Analyzed.isProgram() && !Sets.empty() &&
         llvm::all_of(Sets, FollowsStart);
}

bool Correlation::isTied(const AccessPath &Read, const PathState &On,
                         Stage Following) const {
  if (Read.isWithin(R.Handle))
    return true;
  if (R.Handle->isWithin(&Read))
    return !On.IsPartial;
  if (On.Is == Status::Idle && recordsStart(Read))
    return true;
  if (!Read.inRoot())
    return Following == Stage::Shutdown || Read.origin() == AccessPath::Global;
  if (Following == Stage::Start && !Model.Analyzed.isSequence())
    return false;
  // A struct is usually zeroed, so a member that the shutdown sets records that
  // it has run.
  const auto MarksEnd = [](const Step &S) {
    return S.Owner->isShutdown() && S.What->Numbers.size() == 1;
  };
  if (Model.Analyzed.Kind == Owner::Struct &&
      Model.steps().find(&Read, EventKind::Write, MarksEnd))
    return true;
  return llvm::any_of(StartedWith, [&](const AccessPath *P) {
    return P->isWithin(&Read) || Read.isWithin(P);
  });
}

/// Locking a mutex or waking a sleeper fails only on an invalid object.
static bool cannotFail(const RootModel &Model, const Callee *Call) {
  return Call &&
         llvm::any_of(Model.Index.rulesFor(*Call), [](const CallRule *Rule) {
           return Rule->Resource &&
                  (Rule->Resource->Kind == ResourceKind::Mutex ||
                   Rule->Resource->Kind == ResourceKind::Condition) &&
                  hasAny(Rule->Does,
                         Effect::Lock | Effect::Unlock | Effect::Wake);
         });
}

/// Whether \p Asked is the result of a library's function, such as bind(). That
/// can fail whatever the state of \p R is, if that is a client or a listener.
static bool isLibraryResult(const Term &Asked, const Resource &R) {
  const Callee *Call = callIn(Asked);
  return Call && Call->InLibrary && !Call->IsMethod && Call->Result &&
         Call->Result->Shape == Type::Scalar &&
         (R.is(ResourceKind::Client) || R.is(ResourceKind::Server));
}

/// Whether \p Call starts a thread. That fails for lack of resources, whatever
/// the thread is given.
static bool startsThread(const RootModel &Model, const Callee *Call) {
  return Call && Call->InLibrary &&
         llvm::any_of(Model.Index.rulesFor(*Call), [](const CallRule *Rule) {
           return hasAny(Rule->Does, Effect::Start) &&
                  Rule->Resource->Kind == ResourceKind::Thread;
         });
}

/// Whether \p P is a number that visible code sets to constants, or changes bit
/// by bit.
static bool isAssigned(const RootModel &Model, const AccessPath &P) {
  return P.Declared && P.Declared->Shape == Type::Scalar && !P.HoldsUnknown &&
         Model.steps().find(&P, EventKind::Write,
                            [](const Step &S) { return !S.What->Call; });
}

/// A send can fail on a connection that is still open.
static bool sends(const RootModel &Model, const Callee &Call) {
  return llvm::any_of(Model.Index.rulesFor(Call), [](const CallRule *Rule) {
    return Rule->Does == Effect::Wake;
  });
}

bool Correlation::isFree(const Term &Asked, const PathState &On,
                         Stage Following) const {
  // Any test may be one of which thread is running.
  if (Following == Stage::Work)
    return false;
  const AccessPathSet Reads = readsOf(Asked);
  if (Following == Stage::Start && !Reads.contains(R.Handle) &&
      startsThread(Model, callIn(Asked)))
    return true;
  const auto MayBeTied = [&](const AccessPath *P) {
    if (Following != Stage::Start)
      return !(P == R.Handle && isLibraryResult(Asked, R) &&
               sends(Model, *callIn(Asked))) &&
             isTied(*P, On, Following);
    // Before the start, only a flag that records the start is correlated.
    if (P == R.Handle && isLibraryResult(Asked, R))
      return false;
    if (On.Is == Status::Idle)
      return P == R.Handle || recordsStart(*P) ||
             (!Model.Analyzed.isClass() && isSetByStart(*P) &&
              (isFlag(Model, P) || isAssigned(Model, *P)));
    return !isErrorReport(Asked, *P) && isTied(*P, On, Following);
  };
  if (llvm::any_of(Reads, MayBeTied) || cannotFail(Model, callIn(Asked)))
    return false;
  bool HasRegister = false;
  forEachTerm(Asked, [&](const Term &Part) {
    HasRegister |= Part.Register != nullptr;
  });
  const Callee *Call = callIn(Asked);
  if (Following == Stage::Start)
    return true;
  if (HasRegister || (Call && !Call->InLibrary))
    return false;
  // A library call without inputs cannot know whether a thread needs a join.
  return !Reads.empty() || (Call && R.Type->JoinsOnce);
}

static bool areAboutTheSame(const Term &First, const Term &Second) {
  const Callee *Call = callIn(First);
  const Callee *Other = callIn(Second);
  // Different library functions on one handle can fail independently.
  if (Call && Other && Call != Other && !Call->IsMethod && Call->InLibrary &&
      Other->InLibrary)
    return false;
  const AccessPathSet Reads = readsOf(First);
  const AccessPathSet Earlier = readsOf(Second);
  return Reads.empty() ? Call && Call == Other
                       : llvm::any_of(Reads, [&](const AccessPath *P) {
                           return Earlier.contains(P);
                         });
}

static bool isSameGuess(const Trail &Earlier, bool Wanted,
                        const PathTest &Where) {
  return Earlier.Guess && Earlier.Taken.At == Where.At &&
         (Earlier.Taken.Kind == PathStep::Holds) == Wanted;
}

static bool mayContradict(const Term &Asked, bool Wanted, const PathState &On,
                          const PathTest &Where) {
  for (const Trail *Last = On.Path.get(); Last; Last = Last->Before.get())
    if (Last->Guess && !isSameGuess(*Last, Wanted, Where) &&
        !(Last->WasExpected && Where.IsExpected) &&
        areAboutTheSame(Asked, *Last->Guess))
      return true;
  return false;
}

/// Whether a guess is independent of the earlier ones: it repeats one of them,
/// or tests a library call that reads none of the program's state.
static bool isIndependent(const Term &Asked, bool Wanted, const PathState &On,
                          const PathTest &Where) {
  for (const Trail *Last = On.Path.get(); Last; Last = Last->Before.get())
    if (isSameGuess(*Last, Wanted, Where))
      return true;
  const Callee *Call = callIn(Asked);
  return Call && Call->InLibrary && !Call->IsMethod && readsOf(Asked).empty();
}

Correlation::Answer Correlation::guess(const Term *Asked, bool Wanted,
                                       PathState &On, const PathTest &Where,
                                       Stage Following) const {
  if (Where.OfLoop)
    return Guessed;
  // After a partial start, a growing count can fail a test that it once passed.
  if (Asked && !On.IsPartial && mayContradict(*Asked, Wanted, On, Where))
    return Related;
  // A second guess may be correlated with the first in a way that is hidden.
  const bool HasGuessLeft =
      !On.HasGuessed || (!Where.Decides && On.Is != Status::Running) ||
      (Asked && Following == Stage::Shutdown &&
       isIndependent(*Asked, Wanted, On, Where)) ||
      (Asked && Following == Stage::Start && isLibraryResult(*Asked, R));
  // In a whole program, any path to the start counts, whatever selects it.
  const bool IsFree = Asked
                          ? isFree(*Asked, On, Following)
                          : Model.Analyzed.isProgram() && On.Is == Status::Idle;
  const bool IsGuess = HasGuessLeft && IsFree;
  if (!IsGuess && !Where.IsExpected)
    return Related;
  if (Where.Decides && !(Where.IsExpected && On.Is == Status::Running))
    On.HasGuessed = true;
  On.addGuess({Wanted ? PathStep::Holds : PathStep::Fails, Where.At}, Asked,
              Where.IsExpected);
  return IsGuess ? Guessed : Presumed;
}

} // namespace lifecycle
