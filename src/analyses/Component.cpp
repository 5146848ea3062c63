#include "analyses/Component.h"
#include "analyses/DistantStop.h"
#include "analyses/EndAnalysis.h"

namespace lifecycle {

/// Components of components that are looked into for work.
constexpr unsigned DeepestComponent = 3;

static bool callsStop(const SubjectModel &Model, const Step &Call) {
  return Model.Index.roleOf(*Call.What->Call).ends();
}

/// Whether the subject's own code starts a member or a global at \p Call.
static bool startsComponent(const SubjectModel &Model, const Step &Call) {
  return !Call.In->Site && Call.where()->isMemberOrGlobal() &&
         !callsStop(Model, Call);
}

static const Step *findStopCall(const SubjectModel &Model, const Step &Start) {
  const Traces &Steps = Model.steps();
  return Steps.find(Start.where(), Deed::Delegate, [&](const Step &S) {
    if (!callsStop(Model, S) || S.Owner->Kind == Trace::Destructor)
      return false;
    // A conditional stop is the way out of a failed start.
    if (S.Owner->isBootstrap())
      return S.In->isDeferred() ||
             (Start.canLeadTo(S) && !S.isConditional(&Start));
    const auto Restarts = [&](const Step &Again) {
      return S.canLeadTo(Again) && !callsStop(Model, Again);
    };
    return S.Owner->isNamedShutdown() ||
           !Steps.find(Start.where(), Deed::Delegate, Restarts);
  });
}

static bool isLeftToOthers(const SubjectModel &Model, const Place *Component) {
  return Model.isUsedOutside(Component) ||
         (Model.steps().findAround(Component, Deed::GiveAway, anyStep) &&
          !isSealed(Model, Component));
}

static bool isDropped(const SubjectModel &Model, const Place *Component) {
  return Model.steps().findAround(
      Component, Deed::Destroy | Deed::Write, [&](const Step &S) {
        return S.Owner->isNamedShutdown() &&
               (S.does(Deed::Destroy) || S.where() == Component ||
                Component->Via == AnyElement);
      });
}

/// Whether its work is seen to end without a call, as by a shared flag.
static bool endsOtherwise(const SubjectModel &Model, const Place *Component) {
  return llvm::any_of(Model.resources(), [&](const Resource &R) {
    if (!R.Type->isWork() || !R.Handle->isWithin(Component))
      return false;
    const EndAnalysis End(Model, R, EndAnalysis::NamedMethodsOnly);
    return End.stop() && !End.stop()->isByDestructor();
  });
}

/// Whether the shutdown may end an event loop, and so the work that runs on it.
static bool mayEndLoop(const SubjectModel &Model) {
  return Model.steps().findAnywhere(
      Effect::Stop | Effect::StopAttached | Effect::Request | Effect::Wake |
          Deed::EmitSignal,
      [](const Step &S) {
        const ResourceType *Of = S.What->Resource;
        return S.Owner->isNamedShutdown() &&
               (!Of || Of->Kind == ResourceKind::Loop ||
                Of->Runs == RunsOn::OwnThread);
      });
}

static bool goesOn(const SubjectModel &Model, const Resource &Work) {
  return recurs(Model, Work) ||
         (Work.hasOwnThread() && !Work.is(ResourceKind::Task) &&
          Work.findInBody([](const Step &S) {
            return S.does(Effect::Block) && S.In->Loop && !S.In->isDeferred();
          }));
}

static bool keepsItself(const SubjectModel &Model, const Resource &Work) {
  return llvm::any_of(Work.Bodies,
                      [&](const Trace *Body) {
                        return llvm::is_contained(Body->Root->Owns,
                                                  Model.self());
                      }) &&
         keepsComing(Model, Work, [&](const Step &S) {
           return Model.runnerOf(*S.Owner) == &Work;
         });
}

static llvm::SmallVector<const Class *, 1> classesOf(const SubjectModel &Model,
                                                     const Step &Start) {
  llvm::SmallVector<const Type *, 1> Types = Start.where()->Constructed;
  if (Types.empty())
    Types = {Start.What->Call->Receiver};
  llvm::SmallVector<const Class *, 1> Found;
  for (const Type *Made : Types)
    if (const Class *C = Model.Index.Facts.classOf(Made, Start.What->At.File))
      Found.push_back(C);
  return Found;
}

/// Adds the shutdown methods that do something about \p Part.
static void addRemedies(const SubjectModel &Model, const Place *Part,
                        LastingWork &To) {
  for (const Step *S : Model.steps().findAll(
           Part,
           Effect::Stop | Effect::Close | Effect::Request | Effect::Interrupt |
               Effect::Wait | Deed::Write | Deed::Delegate,
           [](const Step &S) { return S.Owner->isNamedShutdown(); }))
    addOnce(To.Remedies, S->Owner->Name);
}

/// Looks in \p Of for work that the method \p Start begins, and that goes on
/// until the method beside it is called.
static std::optional<LastingWork> findWork(const ProgramIndex &Index,
                                           const Class &Of, StringRef Start,
                                           bool LoopEnds, unsigned Depth) {
  SubjectModel Model(Index, Subject(Of));
  addRunsInFlight(Model);
  const auto *const Stop =
      llvm::find_if(Model.namedShutdowns(), [&](const Trace *T) {
        return arePaired(Start, T->Name, Index.Libraries.words());
      });
  if (Model.exhausted() || Stop == Model.namedShutdowns().end())
    return std::nullopt;
  const auto FromStart = [&](const Step *S) {
    return S->Owner->origin().Name == Start;
  };

  for (const Resource &R : Model.resources()) {
    const bool NeedsLoop = !R.hasOwnThread() && !R.is(ResourceKind::Server);
    const auto *const Begin = llvm::find_if(R.Starts, FromStart);
    if ((LoopEnds && NeedsLoop) || Begin == R.Starts.end() || !goesOn(Model, R))
      continue;
    if (const Step *End =
            EndAnalysis(Model, R, EndAnalysis::NamedMethodsOnly).stop()) {
      LastingWork Found{R.Type->Name, (*Begin)->What->At, {(*Stop)->Name}};
      Found.KeepsItself = keepsItself(Model, R);
      addRemedies(Model, R.Handle, Found);
      addRemedies(Model, End->where(), Found);
      return Found;
    }
  }

  std::optional<LastingWork> Found;
  const auto StartsWork = [&](const Step &S) {
    if (!startsComponent(Model, S) || !FromStart(&S) || !findStopCall(Model, S))
      return false;
    return llvm::any_of(classesOf(Model, S), [&](const Class *Inner) {
      Found = findWork(Index, *Inner, S.What->Call->Name, LoopEnds, Depth + 1);
      return Found.has_value();
    });
  };
  if (const Step *Inner =
          Depth < DeepestComponent
              ? Model.steps().findAnywhere(Deed::Delegate, StartsWork)
              : nullptr) {
    Found->Remedies = {(*Stop)->Name};
    Found->KeepsItself = false;
    addRemedies(Model, Inner->where(), *Found);
  }
  return Found;
}

std::vector<RunningComponent> findRunningComponents(const SubjectModel &Model,
                                                    const PlaceSet &Except) {
  std::vector<RunningComponent> All;
  PlaceSet Judged;
  Model.steps().findAnywhere(Deed::Delegate, [&](const Step &Start) {
    const Place *Component = Start.where();
    const Trace *Stop =
        startsComponent(Model, Start) ? pairedStop(Model, Start) : nullptr;
    const auto IsInside = [&](const Place *P) {
      return P->isWithin(Component);
    };
    if (!Stop || !Judged.insert(Component) || findStopCall(Model, Start) ||
        llvm::any_of(Except, IsInside) || isLeftToOthers(Model, Component) ||
        endsOtherwise(Model, Component))
      return false;
    for (const Class *Of : classesOf(Model, Start)) {
      const std::optional<LastingWork> Work = findWork(
          Model.Index, *Of, Start.What->Call->Name, mayEndLoop(Model), 1);
      if (Work && (Work->KeepsItself || !isDropped(Model, Component)) &&
          !mayBeStoppedAfar(Model, Component, *Of, Work->Remedies)) {
        All.push_back({&Start, Stop, *Work});
        break;
      }
    }
    return false;
  });
  return All;
}

} // namespace lifecycle
