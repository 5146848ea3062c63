#include "relations/Locks.h"
#include "graph/Dataflow.h"
#include "relations/Order.h"

namespace lifecycle {

static const AccessPath *mutexOf(const Event *Lock) {
  return Lock->Where->representative();
}

bool hasMutex(const LockSet &Held, const AccessPath *Mutex) {
  // A library's guard locks a project's mutex class as a whole.
  return Mutex && llvm::any_of(Held, [&](const Event *Lock) {
           return mutexOf(Lock) == Mutex || mutexOf(Lock) == Mutex->Parent;
         });
}

/// The call that contains \p Lock, if it is the lock() of a project's own mutex
/// class. A recursive one skips the library call if it is already held.
static const Scope *findLockMethod(const Step &Lock) {
  const Scope *Call = Lock.In->enclosingCall();
  const Region &Method = *Call->Of;
  const auto Unlocks = [&](const Step &S) { return S.does(Effect::Unlock); };
  const auto &Steps = Lock.Owner->Steps;
  const bool IsOnWrapper =
      Method.Receiver && Method.Signature && !Method.Signature->Result &&
      Call->Site && Lock.where()->Parent == Method.Receiver->representative();
  return IsOnWrapper && std::none_of(Steps.begin() + Call->Begin,
                                     Steps.begin() + Call->End, Unlocks)
             ? Call
             : nullptr;
}

namespace {

struct MustHold {
  /// Equal sets are the same object, which makes a state cheap to copy.
  using State = const LockSet *;

  State initial() const { return intern({}); }

  bool join(State &Into, const State &From) const {
    if (Into == From)
      return false;
    LockSet Both = *Into;
    std::erase_if(Both, [&](const Event *Lock) {
      return !hasMutex(*From, mutexOf(Lock));
    });
    const State Before = std::exchange(Into, intern(std::move(Both)));
    return Into != Before;
  }

  void transfer(const Step &Next, State &Held) const {
    const Step *Lock = LocksOfMethods.lookup(Next.Index);
    const Step &S = Lock ? *Lock : Next;
    if (!S.does(Effect::Lock | Effect::Unlock) || !S.where())
      return;
    LockSet Now = *Held;
    std::erase_if(Now,
                  [&](const Event *Old) { return mutexOf(Old) == S.where(); });
    if (S.does(Effect::Lock))
      Now.push_back(S.What);
    Held = intern(std::move(Now));
  }

  /// A callback on another stack has locks of its own.
  bool follow(const Edge &Out, State &Held) const {
    if (Out.Kind == Edge::IntoCallback)
      Held = initial();
    return Out.Kind != Edge::OutOfCallback;
  }

  State intern(LockSet Held) const {
    return &*Distinct.insert(std::move(Held)).first;
  }

  std::set<LockSet> &Distinct;
  /// Maps the first step of each lock() method to the library call inside it.
  llvm::DenseMap<size_t, const Step *> LocksOfMethods{0};
};

} // namespace

const LockSet &locksHeldAt(const Step &S) {
  EventGraph &Graph = EventGraph::of(*S.Owner);
  if (Graph.HeldLocks.empty()) {
    MustHold Problem{Graph.DistinctLockSets};
    for (const Step &Lock : S.Owner->Steps)
      if (Lock.does(Effect::Lock) && Lock.where())
        if (const Scope *Call = findLockMethod(Lock))
          Problem.LocksOfMethods[Call->Begin] = &Lock;
    for (const auto &Held : solveForSteps(Graph, Problem))
      Graph.HeldLocks.push_back(Held ? *Held : Problem.initial());
  }
  return *Graph.HeldLocks[S.Index];
}

LockSet locksHeldDuring(const Step &Wait) {
  LockSet Held = locksHeldAt(Wait);
  const size_t End = Wait.does(EventKind::Loop) ? Wait.In->End : Wait.Index + 1;
  for (size_t I = Wait.Index; I < End; ++I)
    if (const Step &S = Wait.Owner->Steps[I];
        S.does(Effect::Block) && S.What->Source)
      std::erase_if(Held, [&](const Event *Lock) {
        return mutexOf(Lock) == S.What->Source->representative();
      });
  return Held;
}

bool holds(const Step &S, const AccessPath *Mutex) {
  return hasMutex(locksHeldAt(S), Mutex);
}

bool isHeldLikeLock(const EntryPointTable &Steps, const AccessPath &State) {
  const StepList Writes =
      Steps.findAll(&State, EventKind::Write, [](const Step &S) {
        return S.Owner->Kind != EntryPoint::Constructor && !S.What->Rule;
      });
  const auto IsUndoneOrUndoes = [&](const Step *Write) {
    return llvm::any_of(Writes, [&](const Step *Other) {
      const Step *Second = mayReach(*Write, *Other)   ? Other
                           : mayReach(*Other, *Write) ? Write
                                                      : nullptr;
      return Second && (Second->What->Numbers.empty() ||
                        Second->What->Numbers.front() == State.Initial);
    });
  };
  return !Writes.empty() && State.Declared &&
         State.Declared->Shape <= Type::Flag &&
         llvm::all_of(Writes, IsUndoneOrUndoes);
}

} // namespace lifecycle
