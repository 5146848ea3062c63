// Whether the shutdown wakes work that waits on a condition or a semaphore.
#include "relations/Identity.h"
#include "relations/JoinSite.h"

namespace lifecycle {
namespace {

class Sleeper {
public:
  Sleeper(const JoinSite &Site, const Step &Sleep);

  Verdict judge() const;

private:
  const Scope *outerLoop() const;
  bool isIdle() const;
  bool isStarved() const;
  bool awaitsRequest() const;
  std::optional<Doubt> doubtAboutAbsence() const;

  bool comesTooEarly(const Step &Wake) const;
  bool isRefusedAfter(const Step &Request, const Step &Wake) const;
  bool endsSleep(const Step &Wake) const;
  bool sleepsAgain() const;
  bool wakesTooFew(const StepList &Wakes) const;
  const Step *findUnguardedRequest(const StepList &Wakes) const;
  const Step *findUntestedRequest(const StepList &Wakes) const;
  const Step *findLateRequest(const StepList &Wakes) const;

  const JoinSite &Site;
  const EntryPointTable &Steps;
  const Step &Sleep;
  /// The mutex that the wait releases; null for a semaphore.
  const AccessPath *Mutex = nullptr;
  /// The variables that the work tests before it sleeps, and in its loops.
  AccessPathSet Tested;
  /// The shutdown's writes to these.
  StepList Requests;
  /// The condition on which the work continues, and the variables in it.
  const Condition *Exit = nullptr;
  AccessPathSet Awaited;
};

} // namespace

Sleeper::Sleeper(const JoinSite &Site, const Step &Sleep)
    : Site(Site), Steps(Site.Model.steps()), Sleep(Sleep) {
  if (AccessPath *Given = Sleep.What->Source;
      Given && holds(Sleep, Given->representative()))
    Mutex = Given->representative();
  llvm::SmallVector<const Condition *> Tests = Sleep.guards();
  Tests.push_back(Sleep.What->Until);
  for (const Scope *Loop = Sleep.In->Loop; Loop; Loop = Loop->Parent->Loop)
    Tests.push_back(Sleep.Owner->Steps[Loop->Begin].What->Until);
  Tested = testedBy(Tests);
  const Scope *Loop = Sleep.In->Loop;
  Exit = Loop && !Sleep.What->Until
             ? Sleep.Owner->Steps[Loop->Begin].What->Until
             : Sleep.What->Until;
  Awaited = testedBy(Exit);
  // A write that the work itself makes before it sleeps is not a request to
  // stop.
  const auto IsAlsoByWork = [&](const Step &Write) {
    return Steps.find(Write.where(), EventKind::Write, [&](const Step &Own) {
      return Own.What->At == Write.What->At && mayReach(Own, Sleep);
    });
  };
  for (const AccessPath *P : Tested)
    llvm::append_range(Requests,
                       Steps.findAll(P, EventKind::Write, [&](const Step &S) {
                         return S.Owner->isShutdown() && Site.isPrepared(S) &&
                                !IsAlsoByWork(S);
                       }));
}

/// Whether the shutdown sets a flag that the work awaits, so means to wake it.
bool Sleeper::awaitsRequest() const {
  return llvm::any_of(Requests, [&](const Step *Request) {
    return Awaited.contains(Request->where()) &&
           isFlag(Site.Model, Request->where());
  });
}

static bool isThroughPointer(const RootModel &Model, const Step &S) {
  return S.What->IsOneOfMany || !Model.isOwned(S.where());
}

/// A missing wake-up proves a hang only if the sleep is certain to happen and
/// all the code that could end it is known.
std::optional<Doubt> Sleeper::doubtAboutAbsence() const {
  // A wake-up of the same field through a pointer may be on this object.
  const RootModel &Model = Site.Model;
  const Field *Declared = Model.declarationOf(*Sleep.where()).second;
  if (const Step *Wake = Steps.findAnywhere(Effect::Wake, [&](const Step &S) {
        return Declared && S.where() && S.where() != Sleep.where() &&
               Model.declarationOf(*S.where()).second == Declared &&
               (S.Owner->Kind == EntryPoint::Callback || Site.isPrepared(S)) &&
               isThroughPointer(Model, S);
      }))
    return Doubt{Reason::ManyObjects, Wake->What->At, {}};
  if (Sleep.What->IsOneOfMany)
    return Doubt{Reason::ManyObjects, Sleep.What->At, {}};
  if (awaitsRequest())
    return std::nullopt;
  // A caller that first tests what the wait is for may never have to sleep.
  for (const Scope *In = Sleep.In; In; In = In->Parent)
    if (In->Of->Called && In->Guard &&
        llvm::any_of(testedBy(In->Guard), [&](const AccessPath *P) {
          return Awaited.contains(P) && !isFlag(Model, P);
        }))
      return Doubt{Reason::UnknownGuard, In->At, {}};
  if (const auto Bounds = Model.boundsMet(); Bounds.contains(Bound::Budget))
    return Doubt{Reason::Limit, Bounds.at(Bound::Budget), {}};
  if (Sleep.isGuessed())
    return Doubt{Reason::UnknownCallee, Sleep.What->At, {}};
  if (Sleep.Guard && dependsOn(Sleep.Guard, Condition::Untracked))
    return Doubt{Reason::UnknownGuard, Sleep.What->At, {}};
  return std::nullopt;
}

/// The loop in which the thread sleeps again and again. One that only tests a
/// condition variable's predicate does not count.
const Scope *Sleeper::outerLoop() const {
  const Scope *Loop = Sleep.In->Loop;
  return Loop && Mutex && !Sleep.What->Until ? Loop->Parent->Loop : Loop;
}

/// Whether the thread keeps taking from a queue that is never closed, although
/// the threads that fill it have all been joined.
bool Sleeper::isStarved() const {
  const Scope *Outer = outerLoop();
  if (!Outer)
    return false;
  const Condition *OuterExit = Sleep.Owner->Steps[Outer->Begin].What->Until;
  const auto IsNeverSet = [&](const AccessPath *P) {
    return isFlag(Site.Model, P) &&
           !Steps.find(P, EventKind::Write, [](const Step &S) {
             return S.Owner->Kind != EntryPoint::Constructor;
           });
  };
  const auto MayStillCome = [&](const Step &Wake) {
    return !Site.isOfJoinedThread(Wake);
  };
  return !dependsOn(OuterExit, Condition::Counter) &&
         llvm::any_of(Awaited, IsNeverSet) &&
         !Steps.find(Sleep.where(), Effect::Wake, MayStillCome);
}

/// Whether the thread sleeps because it has nothing to do. A startup barrier,
/// or a wait for another thread's reply, ends without the shutdown's help.
bool Sleeper::isIdle() const {
  if (awaitsRequest() || isStarved())
    return true;
  if (!Awaited.empty() && llvm::all_of(Awaited, [&](const AccessPath *P) {
        return isHeldLikeLock(Steps, *P);
      }))
    return false;
  const Scope *Around = Sleep.In->Loop;
  const bool IsAborted =
      Steps.find(Sleep.where(), Effect::Fleeting,
                 [&](const Step &S) { return S.Owner == Site.Wait.Owner; });
  const bool NeedsShutdown =
      Around && (Sleep.What->Until || !Requests.empty() || IsAborted);
  const bool Repeats = NeedsShutdown || (Mutex && outerLoop());
  return !Steps.find(Sleep.where(), Effect::Wake, [&](const Step &Wake) {
    const bool ByOtherWork =
        Wake.In->isDeferred() || Wake.Owner->Kind == EntryPoint::Callback;
    return !Site.isOwn(Wake) && !Wake.Owner->isShutdown() &&
           (ByOtherWork || !Repeats) &&
           !(NeedsShutdown && Site.isOfJoinedThread(Wake));
  });
}

bool Sleeper::comesTooEarly(const Step &Wake) const {
  return Mutex && !holds(Wake, Mutex) && !Wake.In->Loop && !Requests.empty() &&
         llvm::all_of(Requests, [&](const Step *Request) {
           return mayReach(Wake, *Request) && !mayReach(*Request, Wake);
         });
}

/// Whether \p Wake lies in a function that returns early once \p Request has
/// been made, as one that accepts jobs does.
bool Sleeper::isRefusedAfter(const Step &Request, const Step &Wake) const {
  const Scope *Call = nullptr;
  for (const Scope *In = Wake.In; In && !In->contains(Request); In = In->Parent)
    if (In->Of->Kind == Region::Call)
      Call = In;
  if (!Call || Request.Owner != Wake.Owner)
    return false;
  const auto InCall = [&](const Step &S) { return Call->contains(S); };
  const auto Between = [&](const Step &S) {
    return &S != &Request && mayReach(Request, S) && mayReach(S, Wake);
  };
  // If the callee does not read the flag, it tests a possibly stale argument.
  return Steps.find(Request.where(), EventKind::Read, InCall) &&
         !Steps.find(Request.where(), EventKind::Write, Between) &&
         llvm::any_of(Wake.guards(Call),
                      [&](const Condition *Guard) {
                        return isSettledBy(Request, *Guard, false);
                      }) &&
         dominates(Request, Wake);
}

bool Sleeper::endsSleep(const Step &Wake) const {
  const auto Refuses = [&](const Step *Request) {
    return isRefusedAfter(*Request, Wake);
  };
  // A service's run is over by the time that main sets the flag.
  const auto FollowsRun = [&](const Step *Request) {
    return Request->Owner == Wake.Owner &&
           isFlag(Site.Model, Request->where()) &&
           !Site.Model.isInRun(*Request) && mayReach(Wake, *Request) &&
           !mayReach(*Request, Wake);
  };
  if (Site.Model.isInRun(Wake) && llvm::any_of(Requests, FollowsRun))
    return false;
  if (Site.isPrepared(Wake))
    return !comesTooEarly(Wake) && llvm::none_of(Requests, Refuses);
  if (Site.isOwn(Wake))
    return Wake.In->isDeferred();
  return Wake.Owner->Kind == EntryPoint::Callback &&
         (!Wake.In->Loop || Wake.In->Of->Leaves);
}

bool Sleeper::sleepsAgain() const {
  const auto MayAct = [&](const Step &S) {
    return Site.isPrepared(S) ||
           (S.Owner->Kind == EntryPoint::Callback && !Site.isOwn(S));
  };
  ConditionSolver Ahead(Site.Model, MayAct);
  if (Sleep.What->Until)
    return !Ahead.canBecome(Sleep.What->Until, true);
  const Scope *Loop = Sleep.In->Loop;
  return Mutex && Loop && Loop->Parent->Loop &&
         !Ahead.canBeLeft(Sleep.Owner->Steps[Loop->Begin]);
}

bool Sleeper::wakesTooFew(const StepList &Wakes) const {
  const auto PassesOn = [&](const Step &S) {
    return S.Owner->Kind == EntryPoint::Callback;
  };
  if (Steps.find(Sleep.where(), Effect::Wake, PassesOn) ||
      Steps.find(Sleep.where(), Effect::Unblock, anyStep) ||
      llvm::any_of(Wakes, [](const Step *Wake) {
        return !Wake->does(Effect::WakeOne) || Wake->In->AnyLoop;
      }))
    return false;
  size_t Sleepers = 0;
  for (const Resource &Other : Site.Model.resources()) {
    if (!Other.hasOwnThread() || !Other.findInBody([&](const Step &S) {
          return S.does(Effect::Block) && S.where() == Sleep.where();
        }))
      continue;
    const bool Many =
        Other.start().In->AnyLoop && Other.Handle->Via == AnyElement;
    Sleepers += Many ? Wakes.size() + 1 : 1;
  }
  return Sleepers > Wakes.size();
}

/// Taking the mutex at any time between the write and the wake-up is enough.
const Step *Sleeper::findUnguardedRequest(const StepList &Wakes) const {
  StepList Nearest = Requests;
  // Emptying the queue that the thread takes from does not end its wait.
  const auto OnlyEmpties = [&](const Step &Request) {
    return erasesElements(Request) &&
           Steps.find(Request.where(), EventKind::Write, [&](const Step &S) {
             return Site.isOwn(S) && erasesElements(S);
           });
  };
  llvm::erase_if(Nearest, [&](const Step *S) {
    return S->Owner != Site.Wait.Owner || OnlyEmpties(*S);
  });
  const StepList &Relevant = Nearest.empty() ? Requests : Nearest;
  const auto IsSafe = [&](const Step *Request) {
    return holds(*Request, Mutex) || llvm::any_of(Wakes, [&](const Step *Wake) {
             return Wake->In->Loop ||
                    Wake->Owner->Kind == EntryPoint::Callback ||
                    Steps.find(Mutex, Effect::Lock, [&](const Step &Lock) {
                      return mayReach(Lock, *Wake) &&
                             (Request->Owner != Lock.Owner ||
                              mayReach(*Request, Lock));
                    });
           });
  };
  if (!Mutex || Relevant.empty() || llvm::any_of(Relevant, IsSafe))
    return nullptr;
  const auto *Decisive = llvm::find_if(Relevant, [&](const Step *Request) {
    return Exit && isSettledBy(*Request, *Exit, true);
  });
  return Decisive == Relevant.end() ? Relevant.front() : *Decisive;
}

/// A stop request made while the thread is awake is noticed only if the thread
/// tests it, with the mutex held, before it sleeps again.
const Step *Sleeper::findUntestedRequest(const StepList &Wakes) const {
  const auto ComesAgain = [](const Step *Wake) {
    return Wake->In->Loop || Wake->Owner->Kind == EntryPoint::Callback;
  };
  if (!Mutex || Sleep.What->Until || llvm::any_of(Wakes, ComesAgain))
    return nullptr;
  const auto IsChangedInTime = [&](const AccessPath *P) {
    return Steps.findAround(P, EventKind::Write, [&](const Step &S) {
      return S.Owner->isShutdown() && Site.isPrepared(S);
    });
  };
  // A call that is not followed may be the test, too.
  const auto MayNotice = [&](const Step &S) {
    if (!holds(S, Mutex) || !mayReach(S, Sleep))
      return false;
    return S.does(EventKind::Unseen | EventKind::Escape) ||
           (S.does(EventKind::Read | EventKind::Use) && S.where() != Mutex &&
            S.where() != Sleep.where() && IsChangedInTime(S.where()));
  };
  if (llvm::any_of(Sleep.Owner->Steps, MayNotice))
    return nullptr;
  // Reads of a local variable are not recorded as steps.
  const auto *Found = llvm::find_if(Requests, [&](const Step *Request) {
    return isFlag(Site.Model, Request->where()) &&
           Steps.find(Request->where(), EventKind::Read,
                      [&](const Step &S) { return S.Owner == Sleep.Owner; });
  });
  return Found == Requests.end() ? nullptr : *Found;
}

/// Work that takes an item or a count uses up its wake-up. If only a flag ends
/// its loop, that must be set by then.
const Step *Sleeper::findLateRequest(const StepList &Wakes) const {
  const Scope *Loop = outerLoop();
  if (!Loop)
    return nullptr;
  const Condition *OuterExit = Sleep.Owner->Steps[Loop->Begin].What->Until;
  const auto IsLate = [&](const Step *Request) {
    const auto IsOther = [&](const Step &S) {
      return S.where() != Request->where() && Site.mayHappen(S);
    };
    const auto IsEarlier = [&](const Step *Wake) {
      // A thread that is woken under its mutex tests the flag only once that is
      // released.
      const auto LiesBetween = [&](const Step &S) {
        return mayReach(*Wake, S) && mayReach(S, *Request);
      };
      return dominates(*Wake, *Request) && !mayReach(*Request, *Wake) &&
             !Wake->In->Loop &&
             (!Mutex || !awaitsRequest() ||
              Steps.find(Mutex, Effect::Unlock, LiesBetween));
    };
    const auto IsOnlyWrite = [&](const Step *Other) {
      return Other == Request || Other->where() != Request->where();
    };
    return isFlag(Site.Model, Request->where()) &&
           isSettledBy(*Request, *OuterExit, true) &&
           llvm::all_of(Wakes, IsEarlier) &&
           llvm::all_of(Requests, IsOnlyWrite) &&
           !ConditionSolver(Site.Model, IsOther)
                .canBeLeft(Sleep.Owner->Steps[Loop->Begin]);
  };
  const auto *Found = llvm::find_if(Requests, IsLate);
  return Found == Requests.end() ? nullptr : *Found;
}

Verdict Sleeper::judge() const {
  // A polling wait needs no wake-up; its condition only has to become true.
  if (Sleep.does(Effect::Poll))
    return Sleep.What->Until && Sleep.In->Loop && !Requests.empty() &&
                   sleepsAgain()
               ? Verdict(Site.hang(Hang::WokenInVain, Sleep, Requests.front()))
               : Proof{&Sleep};
  if (!isIdle())
    return Proof{&Sleep, Assumption::OtherThreadAnswers};
  const StepList Wakes = Steps.findAll(
      Sleep.where(), Effect::Wake, [&](const Step &S) { return endsSleep(S); });
  if (Wakes.empty()) {
    if (const std::optional<Doubt> Unsure = doubtAboutAbsence())
      return *Unsure;
    Hang Found = Site.hang(Hang::NeverWoken, Sleep,
                           Requests.empty() ? nullptr : Requests.front());
    Found.OnlyLacksWakeUp =
        Found.Cause && Mutex && holds(*Found.Cause, Mutex) && !sleepsAgain();
    return Found;
  }
  if (sleepsAgain())
    return Site.hang(Hang::WokenInVain, Sleep, Wakes.front());
  // A shutdown that wakes the thread itself does not rely on other threads,
  // which may never notify it again.
  StepList Relied = Wakes;
  const auto IsByOtherWork = [&](const Step *Wake) {
    return Wake->Owner->Kind == EntryPoint::Callback && !Site.isOwn(*Wake) &&
           (Wake->In->isHanded() || !Site.isPrepared(*Wake));
  };
  if (!llvm::all_of(Wakes, IsByOtherWork))
    llvm::erase_if(Relied, IsByOtherWork);
  if (const Step *Request = findLateRequest(Wakes))
    return Site.hang(Hang::WokenTooEarly, Sleep, Request);
  if (const Step *Request = findUnguardedRequest(Relied))
    return Site.hang(Hang::LostWakeUp, Sleep, Request);
  if (const Step *Request = findUntestedRequest(Relied))
    return Site.hang(Hang::SleepsUntested, Sleep, Request);
  if ((!Requests.empty() || Sleep.In->Loop) &&
      llvm::all_of(Wakes, [](const Step *Wake) {
        return Wake->does(Effect::Fleeting) && !Wake->In->Loop;
      }))
    return Site.hang(Hang::FleetingWakeUp, Sleep, Wakes.front());
  StepList Here = Wakes;
  llvm::erase_if(Here,
                 [&](const Step *S) { return S->Owner != Site.Wait.Owner; });
  if (!Here.empty() && wakesTooFew(Here))
    return Site.hang(Hang::OnlyOneWoken, Sleep, Here.front());
  return Proof{Wakes.front()};
}

Verdict judgeSleep(const JoinSite &Site, const Step &Sleep) {
  return Sleeper(Site, Sleep).judge();
}

} // namespace lifecycle
