#include "model/Component.h"
#include "model/DistantStop.h"
#include "model/Ending.h"

namespace lifecycle {

/// Components of components that are looked into for work.
constexpr unsigned DeepestComponent = 3;

static bool callsStop(const Lifecycle &Life, const Step &Call) {
  return Life.Known.roleOf(*Call.What->Call).ends();
}

/// Whether the subject's own code starts a member or a global at \p Call.
static bool startsComponent(const Lifecycle &Life, const Step &Call) {
  return !Call.In->Site && Call.where()->isLasting() && !callsStop(Life, Call);
}

static const Step *findStopCall(const Lifecycle &Life, const Step &Start) {
  const Traces &Steps = Life.steps();
  return Steps.find(Start.where(), Effect::Delegate, [&](const Step &S) {
    if (!callsStop(Life, S) || S.Owner->Kind == Trace::Destructor)
      return false;
    // A conditional stop is the way out of a failed start.
    if (S.Owner->isBootstrap())
      return S.In->Deferred || (Start.canLeadTo(S) && !S.isConditional(&Start));
    const auto Restarts = [&](const Step &Again) {
      return S.canLeadTo(Again) && !callsStop(Life, Again);
    };
    return S.Owner->isNamedShutdown() ||
           !Steps.find(Start.where(), Effect::Delegate, Restarts);
  });
}

static bool isLeftToOthers(const Lifecycle &Life, const Place *Component) {
  return Life.isUsedOutside(Component) ||
         (Life.steps().findAround(Component, Effect::GiveAway, anyStep) &&
          !isSealed(Life, Component));
}

static bool isDropped(const Lifecycle &Life, const Place *Component) {
  return Life.steps().findAround(
      Component, Effect::Destroy | Effect::Write, [&](const Step &S) {
        return S.Owner->isNamedShutdown() &&
               (S.does(Effect::Destroy) || S.where() == Component ||
                Component->Step == AnyElement);
      });
}

/// Whether its work is seen to end without a call, as by a shared flag.
static bool endsOtherwise(const Lifecycle &Life, const Place *Component) {
  return llvm::any_of(Life.resources(), [&](const Resource &R) {
    if (!R.Type->isWork() || !R.Handle->isWithin(Component))
      return false;
    const Ending End(Life, R, Ending::NamedMethodsOnly);
    return End.stop() && !End.stop()->does(Effect::Implied);
  });
}

/// Whether the shutdown may end an event loop, and so the work that runs on it.
static bool mayEndLoop(const Lifecycle &Life) {
  return Life.steps().findAnywhere(
      Effect::Stop | Effect::StopAttached | Effect::Request | Effect::Wake |
          Effect::Announce,
      [](const Step &S) {
        const ResourceType *Of = S.What->Resource;
        return S.Owner->isNamedShutdown() &&
               (!Of || Of->Kind == ResourceKind::Loop ||
                Of->Runs == RunsOn::OwnThread);
      });
}

static bool goesOn(const Lifecycle &Life, const Resource &Work) {
  return recurs(Life, Work) ||
         (Work.hasOwnThread() && !Work.is(ResourceKind::Task) &&
          Work.findInBody([](const Step &S) {
            return S.does(Effect::Block) && S.In->Loop && !S.In->Deferred;
          }));
}

static bool keepsItself(const Lifecycle &Life, const Resource &Work) {
  return llvm::any_of(Work.Bodies,
                      [&](const Trace *Body) {
                        return llvm::is_contained(Body->Root->Owns,
                                                  Life.self());
                      }) &&
         keepsComing(Life, Work, [&](const Step &S) {
           return Life.runnerOf(*S.Owner) == &Work;
         });
}

static llvm::SmallVector<const Class *, 1> classesOf(const Lifecycle &Life,
                                                     const Step &Start) {
  llvm::SmallVector<const Type *, 1> Types = Start.where()->Constructed;
  if (Types.empty())
    Types = {Start.What->Call->Receiver};
  llvm::SmallVector<const Class *, 1> Found;
  for (const Type *Made : Types)
    if (const Class *C = Life.Known.Facts.classOf(Made, Start.What->At.File))
      Found.push_back(C);
  return Found;
}

/// Adds the shutdown methods that do something about \p Part.
static void addRemedies(const Lifecycle &Life, const Place *Part,
                        LastingWork &To) {
  for (const Step *S : Life.steps().findAll(
           Part,
           Effect::Stop | Effect::Close | Effect::Request | Effect::Interrupt |
               Effect::Wait | Effect::Write | Effect::Delegate,
           [](const Step &S) { return S.Owner->isNamedShutdown(); }))
    addOnce(To.Remedies, S->Owner->Name);
}

/// Looks in \p Of for work that the method \p Start begins, and that goes on
/// until the method beside it is called.
static std::optional<LastingWork> findWork(const Knowledge &Known,
                                           const Class &Of, StringRef Start,
                                           bool LoopEnds, unsigned Depth) {
  const Lifecycle Life(Known, Of);
  const auto *const Stop =
      llvm::find_if(Life.namedShutdowns(), [&](const Trace *T) {
        return arePaired(Start, T->Name, Known.Libraries.words());
      });
  if (Life.exhausted() || Stop == Life.namedShutdowns().end())
    return std::nullopt;
  const auto FromStart = [&](const Step *S) {
    return S->Owner->origin().Name == Start;
  };

  for (const Resource &R : Life.resources()) {
    const bool NeedsLoop = !R.hasOwnThread() && !R.is(ResourceKind::Server);
    const auto *const Begin = llvm::find_if(R.Starts, FromStart);
    if ((LoopEnds && NeedsLoop) || Begin == R.Starts.end() || !goesOn(Life, R))
      continue;
    if (const Step *End = Ending(Life, R, Ending::NamedMethodsOnly).stop()) {
      LastingWork Found{R.Type->Name, (*Begin)->What->At, {(*Stop)->Name}};
      Found.KeepsItself = keepsItself(Life, R);
      addRemedies(Life, R.Handle, Found);
      addRemedies(Life, End->where(), Found);
      return Found;
    }
  }

  std::optional<LastingWork> Found;
  const auto StartsWork = [&](const Step &S) {
    if (!startsComponent(Life, S) || !FromStart(&S) || !findStopCall(Life, S))
      return false;
    return llvm::any_of(classesOf(Life, S), [&](const Class *Inner) {
      Found = findWork(Known, *Inner, S.What->Call->Name, LoopEnds, Depth + 1);
      return Found.has_value();
    });
  };
  if (const Step *Inner =
          Depth < DeepestComponent
              ? Life.steps().findAnywhere(Effect::Delegate, StartsWork)
              : nullptr) {
    Found->Remedies = {(*Stop)->Name};
    Found->KeepsItself = false;
    addRemedies(Life, Inner->where(), *Found);
  }
  return Found;
}

std::vector<RunningComponent> findRunningComponents(const Lifecycle &Life,
                                                    const PlaceSet &Except) {
  std::vector<RunningComponent> All;
  PlaceSet Judged;
  Life.steps().findAnywhere(Effect::Delegate, [&](const Step &Start) {
    const Place *Component = Start.where();
    const Trace *Stop =
        startsComponent(Life, Start) ? pairedStop(Life, Start) : nullptr;
    const auto IsInside = [&](const Place *P) {
      return P->isWithin(Component);
    };
    if (!Stop || !Judged.insert(Component) || findStopCall(Life, Start) ||
        llvm::any_of(Except, IsInside) || isLeftToOthers(Life, Component) ||
        endsOtherwise(Life, Component))
      return false;
    for (const Class *Of : classesOf(Life, Start)) {
      const std::optional<LastingWork> Work = findWork(
          Life.Known, *Of, Start.What->Call->Name, mayEndLoop(Life), 1);
      if (Work && (Work->KeepsItself || !isDropped(Life, Component)) &&
          !mayBeStoppedAfar(Life, Component, *Of, Work->Remedies)) {
        All.push_back({&Start, Stop, *Work});
        break;
      }
    }
    return false;
  });
  return All;
}

} // namespace lifecycle
