#include "relations/Order.h"
#include "graph/Dataflow.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

namespace {

/// A step, together with one of the blocks that contain it.
struct Occurrence {
  const Step &What;
  unsigned Block;
};

/// The dataflow problem of whether every path has passed a step in Wanted.
struct MustHavePassed {
  using State = bool;

  static State initial() { return false; }
  static bool join(State &Into, const State &From) {
    const State Before = std::exchange(Into, Into && From);
    return Into != Before;
  }
  void transfer(const Step &S, State &Passed) const {
    Passed |= Wanted.test(S.Index);
  }
  static bool follow(const Edge &, State &) { return true; }

  const llvm::BitVector &Wanted;
};

} // namespace

static bool leadsTo(Occurrence From, Occurrence To) {
  return From.Block == To.Block
             ? From.What.Index < To.What.Index
             : EventGraph::of(*From.What.Owner).reaches(From.Block, To.Block);
}

static bool anyOccurrence(const Step &S,
                          llvm::function_ref<bool(Occurrence)> Accept) {
  return llvm::any_of(EventGraph::of(*S.Owner).blocksOf(S),
                      [&](unsigned Block) { return Accept({S, Block}); });
}

bool mayReach(const Step &First, const Step &Later) {
  return First.Owner == Later.Owner &&
         anyOccurrence(First, [&](Occurrence From) {
           return anyOccurrence(
               Later, [&](Occurrence To) { return leadsTo(From, To); });
         });
}

bool mayReachFromEachCall(const Step &First, const Step &Later) {
  return First.Owner == Later.Owner &&
         !anyOccurrence(First, [&](Occurrence From) {
           return !anyOccurrence(
               Later, [&](Occurrence To) { return leadsTo(From, To); });
         });
}

bool alwaysRuns(const Step &S) {
  if (!S.isConditional() && S.guards().empty())
    return true;
  const EventGraph &Graph = EventGraph::of(*S.Owner);
  if (Graph.blocksOf(S).size() < 2)
    return false;
  llvm::SetVector<unsigned> ReachedWithout;
  ReachedWithout.insert(0);
  for (size_t I = 0; I < ReachedWithout.size(); ++I) {
    const Block &Next = Graph.blocks()[ReachedWithout[I]];
    if (Next.Successors.empty())
      return false;
    for (const Edge &Out : Next.Successors)
      if (!llvm::is_contained(Graph.blocksOf(S), Out.To))
        ReachedWithout.insert(Out.To);
  }
  return true;
}

/// The indices of those of \p Steps that belong to \p Owner.
static llvm::BitVector indicesOf(llvm::ArrayRef<const Step *> Steps,
                                 const EntryPoint &Owner) {
  llvm::BitVector Indices(Owner.Steps.size());
  for (const Step *S : Steps)
    if (S->Owner == &Owner)
      Indices.set(S->Index);
  return Indices;
}

static bool isOnEveryPath(const llvm::BitVector &Earlier, const Step &Later) {
  return solveForSteps(EventGraph::of(*Later.Owner),
                       MustHavePassed{Earlier})[Later.Index]
      .value_or(true);
}

bool dominates(const Step &First, const Step &Later) {
  if (!mayReach(First, Later))
    return false;
  EventGraph &Graph = EventGraph::of(*First.Owner);
  llvm::BitVector &Dominated = Graph.Dominated[&First];
  if (Dominated.empty()) {
    const llvm::BitVector Wanted = indicesOf(&First, *First.Owner);
    for (const auto &Passed : solveForSteps(Graph, MustHavePassed{Wanted}))
      Dominated.push_back(Passed.value_or(true));
  }
  return Dominated[Later.Index];
}

/// Whether \p Condition can go either way, whatever the program has done: it
/// only asks a library about the world outside.
static bool isExternal(const Term *Condition) {
  if (!Condition)
    return false;
  bool AsksLibrary = false;
  bool ReadsState = false;
  forEachTerm(*Condition, [&](const Term &Part) {
    const bool IsCall = Part.Kind == Term::Opaque && Part.Parts.empty();
    AsksLibrary |= IsCall;
    ReadsState |= Part.Kind == Term::Variable || Part.Kind == Term::Alive ||
                  (IsCall && (!Part.Call || !Part.Call->InLibrary ||
                              Part.Call->IsMethod || !Part.Reads.empty()));
  });
  return AsksLibrary && !ReadsState;
}

/// Whether external conditions alone can steer a path to \p Target that skips
/// all of \p Avoided, whichever way the other conditions go.
static bool canBeForcedPast(const llvm::BitVector &Avoided, Occurrence Target) {
  EventGraph &Graph = EventGraph::of(*Target.What.Owner);
  llvm::BitVector CanBeForced(Target.Block + 1);
  for (unsigned Number = Target.Block + 1; Number-- > 0;) {
    const Block &Next = Graph.blocks()[Number];
    const size_t End = Number == Target.Block ? Target.What.Index : Next.End;
    if (Next.Begin < End && Avoided.find_first_in(Next.Begin, End) >= 0)
      continue;
    unsigned Ways = 0;
    unsigned ForcedWays = 0;
    for (const Edge &Out : Next.Successors) {
      if (Out.Kind == Edge::Back ||
          (Out.To != Target.Block && !Graph.reaches(Out.To, Target.Block)))
        continue;
      ++Ways;
      ForcedWays += CanBeForced.test(Out.To);
    }
    CanBeForced[Number] =
        Number == Target.Block ||
        (ForcedWays != 0 && (ForcedWays == Ways || isExternal(Next.Condition)));
  }
  return CanBeForced.test(0);
}

Answer mustPrecede(llvm::ArrayRef<const Step *> Earlier, const Step &Later) {
  const llvm::BitVector InRoot = indicesOf(Earlier, *Later.Owner);
  if (isOnEveryPath(InRoot, Later))
    return Answer::yes();
  if (anyOccurrence(Later,
                    [&](Occurrence At) { return canBeForcedPast(InRoot, At); }))
    return Answer::no();
  return Answer::unknown({Reason::UnknownGuard, Later.site(), {}});
}

unsigned phaseOf(const Step &S) {
  return S.Owner->Kind == EntryPoint::Destructor ? ~0U : S.Owner->Role.Phase;
}

bool mayPrecede(const RootModel &Model, const Step &S, const Step &Join,
                const Resource &Work) {
  if (S.In->isHanded() || (S.Owner->isHandler() && S.Owner != Join.Owner))
    return true;
  if (S.Owner->Kind == EntryPoint::Main && Join.Owner->isHandler())
    return true;
  if (S.Owner == Join.Owner)
    return S.Index == Join.Index || mayReach(S, Join);
  if (!S.Owner->isNamedShutdown() ||
      (phaseOf(Join) != 0 && phaseOf(S) > phaseOf(Join)))
    return false;
  return !Model.steps().find(Work.Handle, Effect::Wait, [&](const Step &Own) {
    return Own.What->At == Join.What->At && mayReach(Own, S);
  });
}

/// Whether the destructor also performs \p S, so that it is checked there.
static bool isAlsoInDestructor(const RootModel &Model, const Step &S) {
  return Model.steps().find(S.where(), S.What->Does, [&](const Step &Twin) {
    return Twin.Owner == &Model.last() && Twin.What->At == S.What->At;
  });
}

/// Whether the whole entry point of \p Later runs after that of \p End.
static bool isInLaterRoot(const RootModel &Model, const Step &End,
                          const Step &Later) {
  if (phaseOf(End) != 0)
    return phaseOf(Later) >= phaseOf(End);
  return Later.Owner->Kind == EntryPoint::Destructor &&
         End.Owner->Role.Kind == MethodRole::Shutdown &&
         End.Owner->Visibility == Access::Public &&
         !isAlsoInDestructor(Model, End);
}

static bool liesBetween(llvm::ArrayRef<const Step *> Steps, Occurrence First,
                        Occurrence Last) {
  return llvm::any_of(Steps, [&](const Step *S) {
    return S->Owner == First.What.Owner &&
           anyOccurrence(*S, [&](Occurrence At) {
             return leadsTo(First, At) && leadsTo(At, Last);
           });
  });
}

const Step *findOverdue(const RootModel &Model, const Step &End,
                        llvm::ArrayRef<const Step *> Due,
                        llvm::ArrayRef<const Step *> Starts) {
  StepList InRoot;
  const Step *InLaterRoot = nullptr;
  bool MayComeFirst = false;
  for (const Step *Next : Due) {
    if (Next->Owner == End.Owner && Next->In->isElsewhere())
      return nullptr;
    if (Next->Owner == End.Owner)
      InRoot.push_back(Next);
    else if (phaseOf(*Next) == 0 ||
             (phaseOf(End) == 0 && Next->Owner->Kind != EntryPoint::Destructor))
      MayComeFirst = true;
    else if (phaseOf(*Next) < phaseOf(End))
      return nullptr;
    else if (!InLaterRoot && isInLaterRoot(Model, End, *Next))
      InLaterRoot = Next;
  }

  const Step *Found = nullptr;
  anyOccurrence(End, [&](Occurrence Here) {
    const auto Precedes = [&](const Step *S) {
      return S == &End || anyOccurrence(*S, [&](Occurrence At) {
               return leadsTo(At, Here) && !liesBetween(Starts, At, Here);
             });
    };
    const auto Follows = [&](const Step *S) {
      return anyOccurrence(*S,
                           [&](Occurrence At) { return leadsTo(Here, At); });
    };
    if (llvm::any_of(InRoot, Precedes))
      return false;
    const auto *Next = llvm::find_if(InRoot, Follows);
    Found = Next != InRoot.end() ? *Next : InLaterRoot;
    // A function that does its own wait relies on no other function. But a
    // member's destructor is only a fallback for the one that the owner calls.
    if (MayComeFirst && (Next == InRoot.end() || Found->In->Implicit))
      Found = nullptr;
    return Found != nullptr;
  });
  return Found;
}

bool isPartOfRestart(const RootModel &Model, const Step &End,
                     const Resource &R) {
  return Model.steps().find(R.Handle, Effect::Start, [&](const Step &Again) {
    return mayReach(End, Again) &&
           (!End.Owner->isShutdownMethod() ||
            End.Owner->Role.Kind >= MethodRole::MayEnd) &&
           llvm::any_of(R.Starts, [&](const Step *Start) {
             return Start->What->At == Again.What->At;
           });
  });
}

bool precedesStart(const Step &S, const Resource &Work) {
  const Step *Start = &Work.start();
  while (Start->Owner != S.Owner && Start->Owner->Registration)
    Start = Start->Owner->Registration;
  return Start->Owner == S.Owner ? S.Index < Start->Index
                                 : S.Owner->Kind == EntryPoint::Constructor;
}

} // namespace lifecycle
