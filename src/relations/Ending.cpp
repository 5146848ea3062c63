#include "relations/Ending.h"
#include "graph/Slice.h"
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
    const bool PreventsJoin = S.Owner->Kind == EntryPoint::Destructor &&
                              S.In->Site && !S.In->Implicit && !IndirectWait &&
                              llvm::all_of(Waits, ComesTooLate) &&
                              isUnconditionalInRoot(S);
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

/// Whether \p S is in a loop that repeats it until it succeeds. A loop with a
/// counter visits each handle once, or gives up.
static bool isRetried(const Step &S) {
  const Scope *Loop = S.In->Loop;
  if (Loop &&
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
                !(S.Owner->Joins && isEntryOf(R, *S.Owner)) &&
                !(S.isByDestructor() && Handle == R.Handle && R.StartedBy);
       })) {
    const Resource *Supervisor = Model.runnerOf(*Wait->Owner);
    if (Wait->Owner->isShutdown())
      addOnce(Waits, Wait);
    else if (Supervisor && Depth < DeepestSupervision &&
             Supervisors.insert(Supervisor).second)
      findWaits(Supervisor->Handle, Depth + 1);
    if (!IndirectWait && !Wait->Owner->isShutdown())
      IndirectWait = Wait;
  }
}

/// Whether the handle's destructor aborts without a join, even if work is done.
bool Ending::mustBeJoined() const {
  return hasAny(R.Type->Destructor, Effect::Abort) && !Detach;
}

Proof proofByJoin(const RootModel &Model, const Resource &Work,
                  const Step &Join) {
  // Nothing shows that such a loop ever ends, though the hang check cannot show
  // that it does not.
  const auto MayNeverEnd = [&](const Step &S) {
    if (S.does(EventKind::Loop))
      return !S.In->Parent->AnyLoop && !S.In->Of->Counted &&
             !dependsOn(S.What->Until, Condition::Counter) &&
             dependsOn(S.What->Until, Condition::Untracked);
    return S.does(Effect::Block) && S.What->Resource &&
           S.What->Resource->Kind == ResourceKind::Loop;
  };
  // In a function, a wait is checked for a hang only after a stop request.
  if (Work.findInBody(MayNeverEnd) ||
      (Model.Analyzed.isSequence() && recurs(Model, Work)))
    return {&Join, Assumption::JoinedWorkIsStopped};
  return {&Join};
}

Proof Ending::proofOfEnd() const {
  // A join proves that the work has finished, whatever made it stop.
  if (IsStopAssumed && Waits.empty())
    return {Stop, Assumption::UnseenWorkTestsFlag};
  return Stop || !firstWait() ? Proof{Stop}
                              : proofByJoin(Model, R, *firstWait());
}

Proof Ending::proofOfWait() const {
  if (AwaitedByHandshake)
    return {nullptr, Assumption::HandshakeEndsWork};
  return {firstWait()};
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
