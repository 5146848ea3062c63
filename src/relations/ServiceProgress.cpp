// How far a program gets when no signal ever comes.
#include "relations/Escape.h"
#include "relations/Service.h"

namespace lifecycle {

namespace {

/// Finds how far each thread of control gets when no signal ever comes.
class Progress {
public:
  explicit Progress(const RootModel &Model)
      : Model(Model), Steps(Model.steps()) {}

  const Step *blockingPoint(const EntryPoint &T);

private:
  struct Reach {
    /// The steps before this index run without any signal.
    size_t Limit = 0;
    const Step *Blocks = nullptr;
  };

  bool happens(const Step &S);
  bool isEnded(const AccessPath *P, Activity By);
  bool loopsForEver(const Step &Head);
  bool runsForEver(const Step &Run);
  bool blocksForEver(const Step &S);

  const RootModel &Model;
  const EntryPointTable &Steps;
  std::map<const EntryPoint *, Reach> Reaches;
  std::vector<const EntryPoint *> Scanning;
};

} // namespace

bool Progress::happens(const Step &S) {
  if (S.In->isDeferred() && (S.In->isHanded() || !S.In->isElsewhere()))
    return false;
  // If a request from outside ends the program, it has not ended by itself.
  if (const Step *From = S.Owner->Registration)
    if (From->does(Effect::WatchSignal | Effect::AwaitSignal |
                   Effect::AtExit) ||
        (From->does(Effect::Start) &&
         From->What->Resource->Kind == ResourceKind::Server) ||
        !happens(*From))
      return false;
  blockingPoint(*S.Owner);
  return S.Index < Reaches[S.Owner].Limit;
}

bool Progress::isEnded(const AccessPath *P, Activity By) {
  return Steps.findAround(P, By | EventKind::Escape, [&](const Step &S) {
    return (S.where() == P || S.does(EventKind::Escape)) &&
           (happens(S) || (S.In->isHanded() && !S.does(EventKind::Escape)));
  });
}

bool listens(const RootModel &Program) {
  return llvm::any_of(Program.resources(), [](const Resource &R) {
    return R.is(ResourceKind::Server);
  });
}

bool Progress::loopsForEver(const Step &Head) {
  const Resource *Runner = Model.runnerOf(*Head.Owner);
  bool Accepts = false;
  const auto MayAct = [&](const Step &S) {
    if (S.Owner == Head.Owner)
      return Head.In->contains(S) &&
             !(Accepts && S.isConditional(&Head) &&
               dependsOn(S.guards(Head.In), Condition::Untracked));
    return !(Runner && precedesStart(S, *Runner)) && happens(S);
  };
  ConditionSolver Ahead(Model, MayAct);
  Ahead.asService();
  // A server that exits its loop on an error is still a service.
  for (size_t I = Head.Index; I < Head.In->End; ++I) {
    const Step &S = Head.Owner->Steps[I];
    // An interactive program is not a service.
    if (S.does(Effect::Prompt))
      return false;
    if (S.does(Effect::Block) && S.What->Resource &&
        S.What->Resource->Kind == ResourceKind::Server &&
        (S.In->Loop == Head.In || awaitsInput(Head)))
      Accepts = true;
  }
  if (Accepts)
    Ahead.ignoringOutside();
  return Ahead.isEndless(Head);
}

bool Progress::runsForEver(const Step &Run) {
  const Activity Stops = Effect::Stop | Effect::Request | Effect::StopAttached;
  // An event loop that waits for a signal to stop it never runs out of work.
  const auto OnSignal = [&](const Step &Stop) {
    const Step *Await = Stop.Owner->Registration;
    return Await && Await->does(Effect::AwaitSignal) &&
           Await->source() == Run.where() &&
           !Steps.find(Await->where(), EventKind::Escape, anyStep);
  };
  if (Steps.find(Run.where(), Stops, OnSignal))
    return !Steps.find(Run.where(), Stops,
                       [&](const Step &S) { return happens(S); });
  // Unseen code that is given a server's loop is not taken to end the program.
  const bool IsStopped =
      listens(Model) ? Steps.find(Run.where(), Stops | Effect::Unblock,
                                  [&](const Step &S) {
                                    return happens(S) || S.In->isHanded();
                                  }) != nullptr
                     : isEnded(Run.where(), Stops | Effect::Unblock);
  if (IsStopped)
    return false;
  const auto MayAct = [&](const Step &S) {
    return S.Owner->Kind == EntryPoint::Callback && happens(S);
  };
  return llvm::any_of(Model.resources(), [&](const Resource &R) {
    // A connection ends when its peer does.
    if (R.hasOwnThread() || R.is(ResourceKind::Client) ||
        (R.source() && R.source() != Run.where() &&
         R.source()->origin() != AccessPath::External))
      return false;
    if (R.start().In->isElsewhere() && R.start().In->Loop &&
        R.is(ResourceKind::Server))
      return !ConditionSolver(Model, MayAct)
                  .ignoringOutside()
                  .canBecome(R.start()
                                 .Owner->Steps[R.start().In->Loop->Begin]
                                 .What->Until,
                             true);
    const bool Stopped = Steps.find(
        R.Handle, Effect::Stop | Effect::Close, [&](const Step &End) {
          return happens(End) && !isPartOfRestart(Model, End, R);
        });
    // A listener that accepts again gives up only on an error or a request.
    const bool GoesOn = (R.is(ResourceKind::Server) && isRearmed(Model, R)) ||
                        keepsComing(Model, R, MayAct);
    return !Stopped && happens(R.start()) && GoesOn;
  });
}

bool Progress::blocksForEver(const Step &S) {
  if (S.does(EventKind::Loop))
    return loopsForEver(S);
  if (S.does(Effect::Timed | Effect::Once))
    return false;
  // This step reads signals from a descriptor.
  if (S.does(Effect::Block) && S.source() &&
      Steps.find(S.source(), Effect::NeedsMask, anyStep))
    return true;
  if (S.does(Effect::Serve))
    return !isEnded(S.where(), Effect::Stop | Effect::Wake | Effect::Request);
  const auto NeverEnds = [&](const Resource &R) {
    return !precedesStart(S, R) &&
           llvm::any_of(R.Bodies, [&](const EntryPoint *Body) {
             // Recompute: the body's progress depends on its waiter's.
             if (!llvm::is_contained(Scanning, Body))
               Reaches.erase(Body);
             return blockingPoint(*Body) != nullptr;
           });
  };
  // If only the main thread exits, the process lasts as long as any other.
  if (S.does(Effect::Exit))
    return S.What->Resource && S.Owner == &Model.last() &&
           llvm::any_of(Model.resources(), [&](const Resource &R) {
             return R.hasOwnThread() && NeverEnds(R);
           });
  if (S.does(Effect::Wait) && !Model.resourcesAt(S.where()).empty())
    return !isEnded(S.where(), Effect::Stop | Effect::Interrupt) &&
           llvm::any_of(Model.resourcesAt(S.where()),
                        [&](const Resource *R) { return NeverEnds(*R); });
  const ResourceType *Of = S.What->Resource;
  if (!S.does(Effect::Block | Effect::Wait) || !Of || S.isByDestructor())
    return false;
  if (Of->Kind == ResourceKind::Loop)
    return runsForEver(S);
  // A semaphore that nothing posts parks the thread until a signal kills it.
  if (Of->Kind == ResourceKind::Condition && S.where() &&
      S.where()->isStatic() && S.Owner == &Model.last() && !S.isGuessed() &&
      !S.isConditional() && !Steps.find(S.where(), Effect::Wake, anyStep) &&
      !doubtAbout(Model, *S.where(), Action::Wake, anyStep))
    return true;
  // It sleeps until a signal handler, and nothing else, wakes it.
  return !isEnded(S.where(), Effect::Wake) &&
         Steps.find(S.where(), Effect::Wake, [](const Step &Wake) {
           const Step *From = Wake.Owner->Registration;
           return From && From->does(Effect::AwaitSignal);
         });
}

const Step *Progress::blockingPoint(const EntryPoint &T) {
  const auto [Entry, IsNew] = Reaches.try_emplace(&T);
  Reach &Own = Entry->second;
  if (!IsNew)
    return Own.Blocks;
  Scanning.push_back(&T);
  for (const Step &S : T.Steps) {
    if (S.In->AtExit)
      break;
    Own.Limit =
        std::max(Own.Limit, S.does(EventKind::Loop) ? S.In->End : S.Index + 1);
    if (!S.In->isDeferred() &&
        S.does(EventKind::Loop | Effect::Serve | Effect::Wait | Effect::Block |
               Effect::Exit) &&
        blocksForEver(S)) {
      Own.Blocks = &S;
      break;
    }
  }
  Scanning.pop_back();
  return Own.Blocks;
}

const Step *findEndlessStep(const RootModel &Program) {
  return Progress(Program).blockingPoint(Program.last());
}

} // namespace lifecycle
