#include "checks/MissingWaitCheck.h"
#include "fix/Fixes.h"
#include "relations/Exclusion.h"
#include "relations/Handshake.h"
#include "relations/Identity.h"
#include "relations/Locks.h"
#include "relations/Ownership.h"

namespace lifecycle {

/// Work that cannot be awaited may still be running after \p Stop. Returns its
/// unguarded use of something that the shutdown destroys right afterwards.
static const Step *findUseAfterStop(const Task &Stopped, const Step &Stop) {
  const RootModel &Model = Stopped.Model;
  const auto ComesAtOnce = [&](const Step &End) {
    const auto LiesBetween = [&](const Step &S) {
      return mayReach(Stop, S) && mayReach(S, End) && !isInert(Model, *S.What);
    };
    return mayReach(Stop, End) && !End.In->Implicit && !End.In->AtExit &&
           End.where() != Model.self() && locksHeldAt(End).empty() &&
           !Model.steps().findAnywhere(Effect::Block | Effect::Wait |
                                           Effect::Lock | EventKind::Loop |
                                           EventKind::Unseen | EventKind::Skip,
                                       LiesBetween);
  };
  return Stopped.Work.findInBody([&](const Step &S) {
    return accessesRoot(Model, S) && (S.guards().empty() || alwaysRuns(S)) &&
           Model.steps().findAround(S.where(), EventKind::Destroy,
                                    ComesAtOnce) &&
           locksHeldAt(S).empty();
  });
}

/// Checks the wait for work that its owner has to end.
static Verdict judgeOwnedTask(const Task &Owned) {
  const RootModel &Model = Owned.Model;
  const Resource &Work = Owned.Work;
  const Ending::Extent Extent = Ending::extentFor(Model, Work);
  const Ending End = Extent == Ending::WithDestructor
                         ? Owned.Ended
                         : Ending(Model, Work, Extent);
  if (End.isJoined())
    return End.proofOfWait();
  if (const Step *Stop = End.stop();
      Stop && Stop->where() == Work.Handle && !Work.canBeJoined())
    if (const Step *Use = findUseAfterStop(Owned, *Stop))
      return NeverAwaited{NeverAwaited::InFlight, Stop, Use};
  if (!End.needsWait())
    return Excuse::Harmless;
  if (Work.StartedBy && Work.StartedBy->canBeJoined() &&
      !Ending(Model, *Work.StartedBy).isJoined())
    return Excuse::OtherFault;
  if (const std::optional<Doubt> Unsure = End.doubt())
    return *Unsure;

  const Step *Use = Work.StartedBy ? nullptr : findUseOfRoot(Model, Work);
  if (End.detach())
    return NeverAwaited{NeverAwaited::Detached, End.detach(), Use};
  if (!Work.Handle->inRoot())
    return NeverAwaited{NeverAwaited::Dropped, &Work.start(), Use};
  // Work that is not even told to stop is a missing stop.
  if (!End.stop())
    return Excuse::OtherFault;
  return NeverAwaited{Work.StartedBy ? NeverAwaited::InFlight
                                     : NeverAwaited::ToldToStop,
                      End.stop(), Use};
}

/// Finds where a shutdown frees or closes something that \p User still uses.
static std::optional<NeverAwaited> findEndUnder(const Task &User) {
  const RootModel &Model = User.Model;
  const Step &Start = User.Work.start();
  // A task that calls the function which frees the object shares ownership.
  const auto IsAlsoByTask = [&](const Step *End) {
    return (End->Owner->Body &&
            User.Work.mayCall(Model.Index, *End->Owner->Body)) ||
           User.find([&](const Step &S) {
             return S.What->At == End->What->At && S.isConditional();
           });
  };
  const auto EndsUnder = [&](const Step *End) {
    return !End->In->Implicit && !erasesElements(*End) &&
           !followsShutdown(Model, *End) && !End->isGuessed() &&
           Model.runnerOf(*End->Owner) != &User.Work &&
           !User.mayRunDuring(*End).isNo() && !isExcludedFrom(User, *End);
  };
  llvm::MapVector<const AccessPath *, const Step *> Used = User.Uses;
  if (const Step *Use = findUseOfRoot(Model, User.Work))
    Used.insert({Model.self(), Use});
  for (const auto &[P, Use] : Used) {
    const StepList Ends = findEnds(Model, P);
    const auto *End = llvm::find_if(Ends, EndsUnder);
    // A task that frees the object is its owner.
    if (End != Ends.end() && llvm::none_of(Ends, IsAlsoByTask) &&
        !User.find([&, P = P](const Step &S) {
          return S.does(EventKind::Destroy) && S.where() == P;
        }))
      return NeverAwaited{NeverAwaited::EndsUnder, &Start, Use, *End};
  }
  return std::nullopt;
}

/// A helper that is passed the handle yields the same start twice: on its
/// caller's handle, and on an unknown one when the helper is analysed alone.
static bool isJoinedAnywhere(const RootModel &Model, const Resource &Work) {
  return llvm::any_of(Model.resources(), [&](const Resource &Same) {
    return (&Same == &Work || (!Work.Handle->inRoot() &&
                               Same.start().site() == Work.start().site())) &&
           Model.steps().find(Same.Handle, Effect::Wait, anyStep);
  });
}

/// Finds a join of a member that no start sets. A thread may put its id there.
static const Step *findJoinOfUnknownThread(const RootModel &Model) {
  return Model.steps().findAnywhere(Effect::Wait, [&](const Step &S) {
    return S.What->Resource && S.What->Resource->Kind == ResourceKind::Thread &&
           S.where() && S.where()->inRoot() &&
           llvm::none_of(Model.resources(), [&](const Resource &R) {
             return R.Handle == S.where();
           });
  });
}

/// A thread that only makes a few calls may well finish in time.
static bool mayLast(const Resource &Thread) {
  return Thread.findInBody([](const Step &S) {
    return S.does(EventKind::Loop) ? !S.In->Of->Counted
                                   : S.does(Effect::Block | Effect::Serve);
  });
}

/// The data of a thread that nothing joins must not be freed, wherever the
/// thread's handle is stored.
static std::optional<Verdict> judgeUnownedThread(const Task &Thread) {
  const RootModel &Model = Thread.Model;
  const Resource &Work = Thread.Work;
  // A callee is judged with its own locals, but only main sees a service end.
  const bool IsLeftToCallee =
      Work.start().In->Site && (!Model.OrderlyRun || Work.Handle->inRoot());
  if ((Model.Analyzed.isClass() && !isInFilesGlobal(Model, Work)) ||
      !Work.is(ResourceKind::Thread) || Work.start().isGuessed() ||
      Work.Handle->origin() == AccessPath::External ||
      Thread.Ended.isJoined() || isJoinedAnywhere(Model, Work) ||
      (Model.Analyzed.isSequence() &&
       (IsLeftToCallee || (!mayLast(Work) && !Thread.Ended.stop()))))
    return std::nullopt;
  const std::optional<NeverAwaited> Found = findEndUnder(Thread);
  if (!Found)
    return std::nullopt;
  if (const Step *Join =
          Work.Handle->inRoot() ? nullptr : findJoinOfUnknownThread(Model))
    return Doubt{Reason::ManyObjects, Join->What->At, {}};
  return unlessInDoubt(
      Thread.Ended.detach() ? std::nullopt : Thread.Ended.doubt(), *Found);
}

/// Checks for a callback that another object's thread runs, and that the
/// destructor unregisters without waiting for a call in progress.
static void judgeQueuedCallback(const Task &Queued, Contracts &Terms,
                                ResultTable &Results) {
  const RootModel &Model = Queued.Model;
  const Step *Stop =
      Model.steps().find(Queued.Work.Handle, Effect::Stop, [](const Step &S) {
        return S.Owner->Kind == EntryPoint::Destructor;
      });
  const Location CalledAt = Stop ? Terms.findRunAfter(*Stop) : Location();
  if (!CalledAt)
    return;
  const Step *Use = Queued.find([&](const Step &S) {
    return accessesRoot(Model, S) && !isOnLooseObject(Model, S);
  });
  if (Use && !isAwaitedByHandshake(Model, Queued.Work, anyStep))
    Results.add(
        Obligation::Joined, Queued.Work,
        NeverAwaited{NeverAwaited::Withdrawn, Stop, Use, nullptr, CalledAt});
}

void findMissingWaits(const RootModel &Model, const std::deque<Task> &Tasks,
                      Contracts &Terms, ResultTable &Results) {
  for (const Task &Next : Tasks) {
    if (!Next.Work.hasOwnThread()) {
      judgeQueuedCallback(Next, Terms, Results);
      continue;
    }
    const std::optional<Excuse> Why = reachesShutdown(Model)
                                          ? excuseFromEnding(Model, Next.Work)
                                          : Excuse::LeftToOwner;
    std::optional<Verdict> Found;
    if (!Why)
      Found = judgeOwnedTask(Next);
    else if (*Why == Excuse::LeftToOwner || *Why == Excuse::Borrowed)
      Found = judgeUnownedThread(Next);
    // The owner may join the work even if the rule does not require it.
    if (!Found && *Why == Excuse::LeftToOwner && Next.Work.Handle->inRoot() &&
        !Next.Ended.waits().empty())
      Found = Next.Ended.proofOfWait();
    if (Found || reachesShutdown(Model))
      Results.add(Obligation::Joined, Next.Work, Found ? *Found : *Why);
  }
}

static std::string whatItUses(const AnalysisRoot &Analyzed, const Step *Use) {
  if (Analyzed.isSequence() && Use)
    return "the variable " + quoted(Use->where()->topMember());
  if (Analyzed.isSequence())
    return "the function's variables";
  return Analyzed.OfClass ? describeObject(Analyzed) : "the file's variables";
}

static StringRef shapeOf(NeverAwaited::Form Kind) {
  static constexpr llvm::StringLiteral Shapes[] = {
      "stopped-not-joined", "detached",           "handle-dropped",
      "run-in-flight",      "callback-withdrawn", "data-freed-without-join"};
  static_assert(std::size(Shapes) == NeverAwaited::EndsUnder + 1);
  return Shapes[Kind];
}

static std::string wordingOf(const NeverAwaited &Fault, const Resource &Work,
                             const AnalysisRoot &Analyzed) {
  const std::string NeverJoined = "never " + joinedOrAwaited(Work);
  switch (Fault.Kind) {
  case NeverAwaited::EndsUnder:
    return " is " + NeverJoined + ", but " + quoted(Fault.End->where()) +
           ", which it uses, is " +
           (Fault.End->does(Effect::Close) ? "closed" : "freed");
  case NeverAwaited::ToldToStop:
    return " is told to stop but " + NeverJoined;
  case NeverAwaited::Detached:
    return " is detached while it still uses " +
           whatItUses(Analyzed, Fault.Use);
  case NeverAwaited::Dropped:
    return " uses " + whatItUses(Analyzed, Fault.Use) +
           ", but its handle is dropped and " + NeverJoined;
  case NeverAwaited::Withdrawn:
    return " is ended, but another thread may still be running its callback, "
           "which uses " +
           quoted(Fault.Use->where());
  case NeverAwaited::InFlight:
    return " may still be in flight here, and is never awaited";
  }
  llvm_unreachable("unknown kind of missing wait");
}

/// Names a subscription as its user does: by the member whose method ends it.
static std::string nameAtStop(const Resource &Subscription, const Step &Stop) {
  const AccessPath *Member = nullptr;
  for (const Scope *In = Stop.In; In && In->Site; In = In->Parent)
    if (In->Of->Receiver)
      Member = In->Of->Receiver->representative();
  return Member && Member->inRoot() && !Member->name().empty()
             ? quoted(Member)
             : describe(Subscription);
}

static std::string describeStart(const Resource &Work) {
  if (Work.StartedBy)
    return describe(*Work.StartedBy) + " starts it here";
  // The warning names the wrapper, but the join has to be of its member.
  if (handleAsNamed(Work) != Work.Handle)
    return "it is started here, as " + quoted(Work.Handle);
  return "it is started here";
}

void checkMissingWait(const RootModel &Model, const ResultTable &Results,
                      Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<NeverAwaited>()) {
    const Resource &R = *Owed.Of;
    const Step &At = *Fault.At;
    Finding &Found =
        Out.report(At.site(),
                   (Fault.CalledAt ? nameAtStop(R, At) : describe(R)) +
                       wordingOf(Fault, R, Model.Analyzed),
                   R.start());
    Found.Shape = shapeOf(Fault.Kind);
    if (!Fault.End && !Fault.CalledAt)
      Found.Edits = addWait(Model, R, Fault, Out.TextOf);
    if (R.start().site() != At.site())
      Found.note(R.start().site(), describeStart(R));
    if (Fault.Use)
      Found.note(Fault.Use->site(),
                 "it uses " + quoted(Fault.Use->where()) + " here");
    if (Fault.CalledAt)
      Found.note(Fault.CalledAt, "the other thread calls it here; make '" +
                                     At.What->Call->Name.str() +
                                     "' wait for this call");
    else if (Fault.End)
      Found.note(Fault.End->What->At, "stop and join the thread before this");
    else if (At.Owner->isShutdown() && At.Owner->At != Model.Analyzed.At)
      Found.note(At.Owner->At,
                 "wait for it before " + describe(*At.Owner) + " returns");
  }
}

} // namespace lifecycle
