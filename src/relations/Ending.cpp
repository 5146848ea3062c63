#include "relations/Ending.h"
#include "graph/Slice.h"
#include "relations/Coroutines.h"
#include "relations/Handshake.h"
#include "relations/Ownership.h"
#include "relations/TaskBehaviour.h"

namespace lifecycle {

Ending::Extent Ending::extentFor(const RootModel &Model, const Resource &R) {
  return Model.Index.Options.Strict && R.Handle->inRoot() &&
                 R.start().Owner->origin().Role.Kind == MethodRole::Bootstrap
             ? NamedMethodsOnly
             : WithDestructor;
}

/// Whether the root's own code makes the call that leads to \p S in any case.
static bool isUnconditionalInRoot(const Step &S) {
  for (const Scope *In = S.In; In; In = In->Parent)
    if (!In->Site && In->Of->Kind == Region::Branch)
      return false;
  return true;
}

Ending::Ending(const RootModel &Model, const Resource &R, Extent By)
    : Model(Model), R(R), By(By) {
  Stop = findStop();
  if (!Stop && mayBeStoppedUnseen()) {
    Stop = findStopForUnseenWork();
    IsStopAssumed = Stop != nullptr;
  }
  findWaits(R.Handle, 0);
  // A task is over once the pool that runs it has been drained.
  if (R.is(ResourceKind::Task) && R.source())
    findWaits(R.source(), 0);

  // A detach that follows only one of two alternative starts leaves the other
  // to be joined.
  const auto HasAlternative = [&](const Step *Start, const Step &Detached) {
    return llvm::any_of(R.Starts, [&](const Step *Other) {
      return Other->Owner == Start->Owner && !mayReach(*Start, *Other) &&
             !mayReach(*Other, Detached);
    });
  };
  Detach = Model.steps().find(R.Handle, Effect::Detach, [&](const Step &S) {
    const auto ComesTooLate = [&](const Step *Wait) {
      return mayReach(S, *Wait) && Wait->site() != S.site();
    };
    // A destructor that detaches leaves nothing for a member's destructor to
    // join.
    const bool PreventsJoin =
        S.Owner->Kind == EntryPoint::Destructor && S.In->Site &&
        !S.In->Implicit && !AwaitedIndirectly &&
        llvm::all_of(Waits, ComesTooLate) && isUnconditionalInRoot(S);
    return !isJoined() || PreventsJoin ||
           llvm::any_of(R.Starts, [&](const Step *Start) {
             return mayReachFromEachCall(*Start, S) &&
                    !S.isConditional(Start) && !HasAlternative(Start, S);
           });
  });
  if (Detach)
    Waits.clear();
  // A thread that is cancelled does not get as far as reporting its end.
  const bool IsCancelled = R.Type->JoinsOnce && !Detach && Stop &&
                           Stop->where() == R.Handle &&
                           Stop->does(Effect::Stop);
  AwaitedByHandshake =
      !IsCancelled && !isJoined() && !mustBeJoined() && needsWait() &&
      isAwaitedByHandshake(Model, R, [&](const Step &S) { return counts(S); });
}

/// Whether \p Write only constructs a library object from the flag, or sets the
/// flag to the value that it has when \p Work starts.
static bool changesNothing(const RootModel &Model, const Step &Write,
                           const Resource &Work) {
  if (Write.What->Call && Write.What->Call->Name == ConstructorName)
    return true;
  const StepList AtStart = Model.steps().findAll(
      Write.where(), EventKind::Write, [&](const Step &S) {
        return S.Owner == &Work.start().Owner->origin() &&
               precedesStart(S, Work);
      });
  return Write.What->Numbers.size() == 1 && isFlag(Model, Write.where()) &&
         !AtStart.empty() && llvm::all_of(AtStart, [&](const Step *S) {
           return S->What->Numbers == Write.What->Numbers;
         });
}

/// Whether \p Write changes a pointer, such as the head of a list, to another
/// object. That is not how a struct or a module tells its work to stop.
static bool onlyEditsData(const RootModel &Model, const Step &Write) {
  const Type *Written = Write.where()->Declared;
  return !Model.Analyzed.isClass() && Written &&
         Written->Shape == Type::Pointer && Write.What->Numbers.empty();
}

/// Whether the flag that \p Write sets is destroyed before the library next
/// runs the callback of \p Work. That callback then reads freed memory.
static bool diesUnread(const RootModel &Model, const Resource &Work,
                       const Step &Write) {
  const EntryPointTable &Steps = Model.steps();
  const auto Follows = [&](const Step &S) { return mayReach(Write, S); };
  for (const AccessPath *P = Write.where(); P; P = P->Parent)
    if (P->Shared || P->isStatic())
      return false;
  const bool IsDestroyed =
      Write.Owner->Kind == EntryPoint::Destructor ||
      Steps.find(Model.self(), EventKind::Destroy, Follows);
  return Work.Type->Recurs && Model.rootClass() && IsDestroyed &&
         Model.isOwned(Write.where()) &&
         !Steps.findAnywhere(Effect::Block | Effect::Wait | Effect::Serve |
                                 EventKind::Loop,
                             Follows);
}

/// Whether the class really declares \p P. A slot with an unknown receiver is
/// analysed on its sender, which lacks the members that the slot names.
static bool isDeclared(const RootModel &Model, const AccessPath &P) {
  return P.Depth <= 1 || P.Via.Kind != Selector::Member ||
         Model.declarationOf(P).second;
}

/// Whether \p S comes from a call on a part that is not meant to end anything.
static bool isByOrdinaryCall(const RootModel &Model, const Step &S) {
  const Function *Entry = S.In->Entry;
  if (!Entry || !Entry->Signature ||
      Model.Index.roleOf(*Entry->Signature).ends())
    return false;
  // A setter may be how the part is told to stop.
  const Scope *Call = S.In->enclosingCall();
  return Call->Of->Called != Entry || S.isConditional();
}

/// A struct's or a module's thread may test many variables that do not end it.
bool Ending::loopsWithoutExit() const {
  ConditionSolver Anyone(Model, anyStep);
  return !Model.Analyzed.isClass() && R.hasOwnThread() &&
         R.findInBody([&](const Step &S) { return Anyone.isEndless(S); });
}

/// Finds a write to something that the work tests, or a call that wakes it.
const Step *Ending::findFlagStop() const {
  const EntryPointTable &Steps = Model.steps();
  const auto Counts = [&](const Step &S) {
    return S.Owner->isShutdown() && counts(S);
  };
  if (loopsWithoutExit())
    return nullptr;
  for (const AccessPath *Tested : gatesOf(Model, R))
    if (R.hasOwnThread() || isFlag(Model, Tested))
      if (const Step *Found =
              Steps.find(Tested, EventKind::Write, [&](const Step &S) {
                return Counts(S) && !changesNothing(Model, S, R) &&
                       !onlyEditsData(Model, S) &&
                       (R.hasOwnThread() || (mayCloseGate(Model, R, S) &&
                                             !diesUnread(Model, R, S)));
              }))
        return Found;
  const Step *Found = nullptr;
  R.findInBody([&](const Step &S) {
    if (S.does(Effect::Block | Effect::Serve) && S.where())
      Found =
          Steps.find(S.where(), Effect::Wake | Effect::Stop | Effect::Request,
                     [&](const Step &End) {
                       return !End.isByDestructor() && Counts(End);
                     });
    return Found != nullptr;
  });
  return Found;
}

bool Ending::mayBeStoppedUnseen() const {
  // If work re-arms itself, the condition for that is in visible code.
  const bool Rearms = !R.hasOwnThread() && !R.Type->Recurs && recurs(Model, R);
  return R.Type->isWork() && !R.is(ResourceKind::Server) && !R.StartedBy &&
         !Rearms && !loopsWithoutExit();
}

/// Where part of the work is unseen, it may test any flag that it can reach.
const Step *Ending::findStopForUnseenWork() const {
  AccessPathSet Given;
  R.findInBody([&](const Step &S) {
    if (S.does(EventKind::Escape) && S.where())
      Given.insert(S.where());
    return false;
  });
  const auto MayStop = [&](const Step &S) {
    return S.Owner->isShutdown() && counts(S) && isFlag(Model, S.where()) &&
           isDeclared(Model, *S.where()) && !isByOrdinaryCall(Model, S);
  };
  for (const AccessPath *Object : Given)
    for (const AccessPath *Flag : Model.placesFrom(*Object))
      if (const Step *Write =
              Model.steps().find(Flag, EventKind::Write, MayStop))
        return Write;
  return nullptr;
}

/// Whether both steps are in one call of a function that returns a number or a
/// pointer, and that is not the root's own.
static bool isInSameHelper(const Step &Open, const Step &Close) {
  const Scope *Call = Open.In->enclosingCall();
  return Call->Site && Call->contains(Close);
}

constexpr Effect Ends =
    Effect::Stop | Effect::Close | Effect::Request | Effect::Interrupt;

const Step *Ending::findStopOfHandle() const {
  // Nothing that a coroutine does to its own local makes it leave its loop.
  if (!R.Handle->inRoot() && !findAwaitingLoops(Model, R).empty())
    return nullptr;
  const EntryPointTable &Steps = Model.steps();
  const bool DestructorEnds =
      hasAny(R.Type->Destructor, Effect::Stop | Effect::Close);
  // If the owner runs the loop itself, the fault is a hang, or there is none.
  const bool IsRearmed =
      findRearmingAfterCancel(Model, R) &&
      !(R.source() && Steps.find(R.source(), Effect::Block, anyStep));
  const auto Lasts = [&](const Step &S) {
    if (IsRearmed && !S.does(Effect::Close))
      return false;
    // A connection that is only shut down is still open.
    const bool OnlyWakes = R.is(ResourceKind::Client) && !DestructorEnds &&
                           S.does(Effect::Wake) && !S.does(Effect::Close);
    const bool LeavesOpen =
        R.is(ResourceKind::Client) && S.does(Effect::Partial);
    // A helper that opens the client closes only one that it does not hand out.
    // A shutdown may connect once more, to say goodbye.
    const auto IsUndone = [&](const Step &Open) {
      return isRollback(Open, S) &&
             (S.Owner->isShutdownMethod() || isInSameHelper(Open, S));
    };
    if (R.is(ResourceKind::Client) &&
        Steps.find(R.Handle, Effect::Start, IsUndone))
      return false;
    return !OnlyWakes && !LeavesOpen && counts(S) &&
           !(S.Owner->isShutdownMethod() && isPartOfRestart(Model, S, R));
  };
  if (const Step *Found = Steps.find(R.Handle, Ends, Lasts))
    return Found;
  // A shutdown method may release the last shared reference to the object.
  return Steps.findAround(R.Handle, EventKind::Destroy, [&](const Step &S) {
    return DestructorEnds && !Model.isOwned(R.Handle) && !S.In->Implicit &&
           counts(S);
  });
}

const Step *Ending::findStop() const {
  const EntryPointTable &Steps = Model.steps();
  const auto Counts = [&](const Step &S) { return counts(S); };
  if (R.StartedBy)
    return Ending(Model, *R.StartedBy, By).stop();
  if (const Step *Found = findStopOfHandle())
    return Found;
  if (const Step *Found = Steps.find(nullptr, Effect::Stop, [&](const Step &S) {
        return S.What->Resource == R.Type && counts(S);
      }))
    return Found;
  const AccessPath *Source = R.source();
  if (const Step *Found =
          Source ? Steps.find(Source, Effect::StopAttached, Counts) : nullptr)
    return Found;
  // A listening socket stays bound even if its event loop ends.
  if (!R.Type->isWork() || R.is(ResourceKind::Server))
    return nullptr;
  if (Source) {
    // A library's default loop outlives any object.
    const bool DiesWithIt = !R.Handle->isWithin(Source) &&
                            Model.isOwned(Source) &&
                            Source->Via.Kind != Selector::Implicit;
    const auto EndsLoop = [&](const Step &S) {
      return counts(S) && (!S.does(Effect::Shared) || Model.isOwned(Source));
    };
    if (const Step *Found = Steps.findAround(
            Source, DiesWithIt ? Ends | EventKind::Destroy : Ends, EndsLoop))
      return Found;
  }
  if (const Step *Found = findFlagStop())
    return Found;
  return R.hasOwnThread() ? Steps.find(R.Handle, Effect::Wake, Counts)
                          : nullptr;
}

/// Whether \p S is in a loop that does more than visit each handle once.
static bool isRetried(const Step &S) {
  const Scope *Loop = S.In->Loop;
  if (Loop && isOneOfMany(*S.where()) &&
      dependsOn(S.Owner->Steps[Loop->Begin].What->Until, Condition::Counter))
    Loop = Loop->Parent->Loop;
  return Loop != nullptr;
}

void Ending::findWaits(const AccessPath *Handle, unsigned Depth) {
  llvm::SmallPtrSet<const Resource *, 2> Supervisors;
  for (const Step *Wait :
       Model.steps().findAll(Handle, Effect::Wait, [&](const Step &S) {
         // A client stays open when its library's own thread has ended.
         if (R.is(ResourceKind::Client) && S.does(Effect::Partial))
           return false;
         const bool OnlyAsks = (S.does(Effect::Once) && !isRetried(S)) ||
                               onlyReapsFinished(Model, R, S);
         // A future's destructor waits only for work that the future started.
         return counts(S) && !OnlyAsks &&
                !(S.isByDestructor() && Handle == R.Handle && R.StartedBy);
       })) {
    const Resource *Supervisor = Model.runnerOf(*Wait->Owner);
    if (Wait->Owner->isShutdown())
      addOnce(Waits, Wait);
    else if (Supervisor && Depth < DeepestSupervision &&
             Supervisors.insert(Supervisor).second)
      findWaits(Supervisor->Handle, Depth + 1);
    AwaitedIndirectly |= !Wait->Owner->isShutdown();
  }
}

/// Whether the handle's destructor aborts without a join, even if work is done.
bool Ending::mustBeJoined() const {
  return hasAny(R.Type->Destructor, Effect::Abort) && !Detach;
}

Proof proofByJoin(const RootModel &Model, const Resource &Work,
                  const Step &Join) {
  const auto RunsEventLoop = [](const Step &S) {
    return S.does(Effect::Block) && S.What->Resource &&
           S.What->Resource->Kind == ResourceKind::Loop;
  };
  // In a function, a wait is checked for a hang only after a stop request.
  if (Model.Analyzed.isSequence() &&
      (recurs(Model, Work) || Work.findInBody(RunsEventLoop)))
    return {&Join, Assumption::JoinedWorkIsStopped};
  return {&Join};
}

Proof Ending::proofOfEnd() const {
  // A join proves that the work has finished, whatever made it stop.
  if (IsStopAssumed && Waits.empty())
    return {Stop, Assumption::UnseenWorkTestsFlag};
  return Stop || Waits.empty() ? Proof{Stop}
                               : proofByJoin(Model, R, *Waits.front());
}

Proof Ending::proofOfWait() const {
  if (AwaitedByHandshake)
    return {nullptr, Assumption::HandshakeEndsWork};
  return {Waits.empty() ? nullptr : Waits.front()};
}

bool Ending::needsWait() const {
  if (!R.canBeJoined())
    return false;
  if (mustBeJoined() || R.StartedBy)
    return true;
  // Work that deletes the root is its owner.
  const auto DeletesRoot = [&](const Step &S) {
    return S.does(EventKind::Destroy) && S.where() == Model.self();
  };
  const auto NeedsRoot = [&](const Step &S) {
    return accessesRoot(Model, S) && !isOnLooseObject(Model, S);
  };
  return !(Model.rootClass() && Model.rootClass()->Immortal) &&
         !R.findInBody(DeletesRoot) &&
         R.findInBody(NeedsRoot, /*WithPosted=*/true);
}

static const Item *findCallOf(const Function &Wanted, const Region &In,
                              llvm::DenseSet<const Region *> &Seen) {
  for (const Item &Next : In.Items) {
    if (!Next.Nested || Next.Nested->Kind >= Region::Nested ||
        !Seen.insert(Next.Nested).second)
      continue;
    if (Next.Nested->Called == &Wanted && Next.Nested->Receiver &&
        !Next.Nested->Receiver->representative()->Parent)
      return &Next;
    if (const Item *Found = findCallOf(Wanted, *Next.Nested, Seen))
      return Found;
  }
  return nullptr;
}

const Item *Ending::findStopThatMissesOverride() const {
  const auto IsInOverride = [&](const Step *Join) {
    for (const Scope *In = Join->In; In; In = In->Parent)
      if (In->Of->Signature && In->Of->Signature->IsVirtual && !In->Site)
        return Join->Owner->isNamedShutdown();
    return false;
  };
  if (!Model.Analyzed.isClass() || !llvm::all_of(Waits, IsInOverride))
    return nullptr;
  for (const Step *Join : Waits)
    if (llvm::DenseSet<const Region *> Seen; Join->Owner->Body)
      if (const Item *Call =
              findCallOf(*Join->Owner->Body, *Model.last().Root, Seen))
        return Call;
  return nullptr;
}

bool Ending::isAwaitedInVain() const {
  if (Stop || Waits.empty() || !llvm::all_of(Waits, [](const Step *Wait) {
        return Wait->Owner->isNamedWait();
      }))
    return false;
  const auto Later = [&](const Step &S) { return !precedesStart(S, R); };
  ConditionSolver Ahead(Model, Later);
  return R.findInBody([&](const Step &S) {
    return Ahead.isEndless(S) && !S.In->Of->Caught && !mayFollowFatalError(S);
  });
}

} // namespace lifecycle
