#include "analyses/Sequence.h"
#include "analyses/FailedStart.h"

namespace lifecycle {

/// 0 for a method that is no part of the fixed sequence.
static unsigned phaseOf(const Step &S) {
  return S.Owner->Kind == Trace::Destructor ? ~0U : S.Owner->Role.Phase;
}

bool mayPrecede(const SubjectModel &Model, const Step &S, const Step &Wait,
                const Resource &Work) {
  if (S.In->isHanded() || (S.Owner->isHandler() && S.Owner != Wait.Owner))
    return true;
  if (S.Owner->Kind == Trace::Main && Wait.Owner->isHandler())
    return true;
  if (S.Owner == Wait.Owner)
    return S.Index <= Wait.Index;
  if (!S.Owner->isNamedShutdown() ||
      (phaseOf(Wait) != 0 && phaseOf(S) > phaseOf(Wait)))
    return false;
  return !Model.steps().find(Work.Handle, Effect::Wait, [&](const Step &Own) {
    return Own.canLeadTo(S) && Own.What->At == Wait.What->At;
  });
}

/// Whether the destructor performs \p S as well, so that it is judged there.
static bool isAlsoInDestructor(const SubjectModel &Model, const Step &S) {
  return Model.steps().find(S.where(), S.What->Does, [&](const Step &Twin) {
    return Twin.Owner == &Model.last() && Twin.What->At == S.What->At;
  });
}

/// The one of \p Due that follows \p End, if none has come before it.
static const Step *findOverdue(const SubjectModel &Model, const Step &End,
                               const StepList &Due) {
  const Step *Here = nullptr;
  const Step *Afterwards = nullptr;
  bool Elsewhere = false;
  for (const Step *Next : Due) {
    if (Next->Owner == End.Owner) {
      if (Next->Index <= End.Index || Next->In->isElsewhere())
        return nullptr;
      Here = !Here && End.canLeadTo(*Next) ? Next : Here;
    } else if (phaseOf(End) != 0 && phaseOf(*Next) != 0) {
      if (phaseOf(*Next) < phaseOf(End))
        return nullptr;
      Afterwards = Afterwards ? Afterwards : Next;
    } else if (Next->Owner->Kind != Trace::Destructor) {
      Elsewhere = true;
    } else if (End.Owner->Role.Kind == MethodRole::Shutdown &&
               End.Owner->Visibility == Access::Public &&
               !isAlsoInDestructor(Model, End)) {
      Afterwards = Afterwards ? Afterwards : Next;
    }
  }
  // A method that waits for itself relies on no other; a member's own
  // destructor is only a net under a named stop.
  if (Here && !Here->In->Implicit)
    return Here;
  return Elsewhere ? nullptr : Here ? Here : Afterwards;
}

/// Whether \p End makes its place unfit for use, not just wakes its users.
static bool endsUse(const Step &End) {
  if (!End.Owner->isShutdown() || End.In->isDeferred() || End.In->AtExit ||
      End.does(Effect::Wake))
    return false;
  if (End.does(Deed::Destroy))
    return !End.where()->Shared;
  // The two ends of a pipe are one place, and closing one wakes the other's
  // reader.
  if (End.where()->Via == AnyElement && !End.where()->IsHandle)
    return false;
  const ResourceType *Of = End.What->Resource;
  return Of && !Of->isWork() && Of->Kind != ResourceKind::Loop &&
         Of->Kind != ResourceKind::Signals;
}

/// The steps after which \p Work is over.
static StepList endsOf(const SubjectModel &Model, const Resource &Work) {
  if (Work.canBeJoined())
    return EndAnalysis(Model, Work).waits();
  return Model.steps().findAll(Work.Handle, Effect::Stop, [&](const Step &S) {
    return S.Owner->isShutdown() &&
           (Work.hasOwnThread() || !S.isByDestructor());
  });
}

/// Whether \p End is a close by its name only, of a client that \p Work opens
/// itself. Such work expects it to be closed, and may well be woken that way.
static bool isReopenedBy(const Resource &Work, const Step &End) {
  if (!End.What->Rule || End.What->Rule->Words.empty())
    return false;
  return Work.findInBody([&](const Step &S) {
    return S.does(Deed::Delegate) && S.where() == End.where() &&
           llvm::any_of(End.What->Resource->Calls, [&](const CallRule &Rule) {
             return hasAny(Rule.Does, Effect::Start) &&
                    beginsWithWord(S.What->Call->Name, Rule.Words);
           });
  });
}

/// Whether \p End holds a mutex with which \p Work guards the same place.
static bool isUnderWorksLock(const Resource &Work, const Step &End) {
  return llvm::any_of(*End.Held, [&](const Event *Lock) {
    const Place *Mutex = Lock->Where->representative();
    const auto IsGuardedUse = [&](const Step &S) {
      const Place *P = S.where();
      return P && S.holds(Mutex) &&
             (P->isWithin(End.where()) ||
              (End.where()->isWithin(P) && !Mutex->isWithin(P)));
    };
    // A close in its loop is of a connection that it turns away.
    const auto IsUnguardedClose = [&](const Step &S) {
      return S.where() == End.where() && S.does(Effect::Close) && !S.In->Loop &&
             !S.holds(Mutex);
    };
    return Work.findInBody(IsGuardedUse, /*WithPosted=*/true) &&
           !Work.findInBody(IsUnguardedClose);
  });
}

/// A close by name only is no end of a client if nothing else could make the
/// work leave: it is how a queue tells its reader to go.
static bool isTheRequest(const SubjectModel &Model, const Resource &Work,
                         const Step &End) {
  const auto Decides = [&](const Step &S) {
    return S.does(Deed::Use) && S.where() == End.where() && S.In->Loop &&
           dependsOn(S.Owner->Steps[S.In->Loop->Begin].What->Until,
                     Condition::Untracked);
  };
  return End.What->Rule && !End.What->Rule->Words.empty() &&
         Work.findInBody(Decides) && !EndAnalysis(Model, Work).stop();
}

/// A function that is no service may end things in the course of its work. Only
/// one that has not met with \p Work since its start is sure to surprise it.
static bool isInCourseOfWork(const SubjectModel &Model, const Resource &Work,
                             const Step &End) {
  if (isOnWayOut(Model, Work, End))
    return false;
  const bool IsWhole = End.does(Effect::Close) || End.where()->Depth == 1;
  return Model.OrderlyRun || !IsWhole || End.In->AnyLoop ||
         !Work.start().canLeadTo(End) ||
         Model.steps().findAnywhere(
             Effect::Block | Effect::Wait | Deed::Loop | Deed::Unseen,
             [&](const Step &S) {
               return Work.start().canLeadTo(S) && S.canLeadTo(End) &&
                      !(S.does(Deed::Loop) && testedBy(S.What->Until).empty());
             });
}

/// Whether \p End is in a call that starts \p Work on demand, which a shutdown
/// that finds it running does not make.
static bool isInLazyStart(const SubjectModel &Model, const Resource &Work,
                          const Step &End) {
  return Model.steps().find(Work.Handle, Effect::Start, [&](const Step &Start) {
    for (const Scope *In = End.In; In && Start.Owner == End.Owner;
         In = In->Parent)
      if (In->Of->Called && In->Guard && In->contains(Start))
        return End.Owner->Kind != Trace::Main;
    return false;
  });
}

/// Whether \p End is half of an exchange, as when a log is rotated or an array
/// grows, which the shutdown only happens to cause.
static bool isRenewal(const SubjectModel &Model, const Step &End,
                      const Step &Late) {
  const Scope *Call = End.In->enclosingCall();
  if (!Call->Of->Called || Call->Of->Called->Name == End.Owner->Name ||
      Model.Index.roleOf(*Call->Of->Called).ends())
    return false;
  return Model.steps().find(
      End.where(), Effect::Start | Deed::Write, [&](const Step &Anew) {
        return (Anew.does(Effect::Start) ||
                (!Anew.What->Call && Anew.What->Numbers.empty())) &&
               Call->contains(Anew) && End.canLeadTo(Anew) &&
               Anew.canLeadTo(Late);
      });
}

/// Whether the branch that closes a client by name goes on to make it anew.
static bool isReopenedAtOnce(const SubjectModel &Model, const Step &End) {
  if (!End.What->Rule || End.What->Rule->Words.empty() || !End.isConditional())
    return false;
  const MethodWords &Words = Model.Index.Libraries.words();
  const auto Renews = [&](const Step &Call) {
    const auto IsByCall = [&](const Step &Use) {
      return Use.What->At == Call.What->At;
    };
    return Call.In == End.In && Call.Index > End.Index && Call.What->Call &&
           (containsWord(Call.What->Call->Name, Words.Makes) ||
            beginsWithWord(Call.What->Call->Name, Words.Restarts)) &&
           Model.steps().find(End.where(), Deed::Use, IsByCall);
  };
  return Model.steps().findAnywhere(Deed::Unseen, Renews) ||
         Model.steps().find(End.where(), Effect::Start, [&](const Step &S) {
           return S.In == End.In && S.Index > End.Index;
         });
}

/// A method with a shutdown's name, which only the work is seen to call, is a
/// step of that work.
static bool isStepOfWork(const Resource &Work, const Step &End) {
  return End.Owner->isNamedShutdown() && !End.Owner->CalledFromOutside &&
         Work.findInBody([&](const Step &S) {
           return S.What->At == End.What->At && S.In->Loop;
         });
}

/// Whether the order of \p End and \p Late is no matter to \p Work.
static bool isHarmless(const SubjectModel &Model, const Resource &Work,
                       const Step &End, const Step &Late) {
  if (isInCourseOfWork(Model, Work, End) || isRollback(Work, End) ||
      isInLazyStart(Model, Work, End) || isRenewal(Model, End, Late) ||
      isReopenedAtOnce(Model, End) || isStepOfWork(Work, End))
    return true;
  // Callbacks on the owner's loop do not run while a shutdown method does.
  if (Work.Type->Runs == RunsOn::Loop &&
      (End.Owner == Late.Owner || phaseOf(End) == 0))
    return true;
  if ((!Work.hasOwnThread() && End.In->Implicit) || isReopenedBy(Work, End))
    return true;
  return isUnderWorksLock(Work, End) || isTheRequest(Model, Work, End);
}

std::optional<Doubt> doubtAboutOrder(const SubjectModel &Model,
                                     const Resource &Work, const Step &End) {
  const auto InTime = [&](const Step &S) {
    return mayPrecede(Model, S, End, Work) &&
           (S.Owner != End.Owner || S.Index < End.Index);
  };
  return doubtAbout(Model, *Work.Handle,
                    Work.canBeJoined() ? Action::Wait : Action::End, InTime,
                    Suspects::CallsInTime);
}

/// An object's parts die before it does, but it is the object that is ended.
static const Step &outermostEnd(const SubjectModel &Model, const Step &Part) {
  const Step *Found = &Part;
  for (const Place *P = Part.where()->Parent; P && Part.isDestruction();
       P = P->Parent)
    if (const Step *Whole =
            Model.steps().find(P, Deed::Destroy, [&](const Step &S) {
              return S.Owner == Part.Owner && S.site() == Part.site();
            }))
      Found = Whole;
  return *Found;
}

static bool isSharedElement(const SubjectModel &Model, const Place *P) {
  const Wrapper *Holder = Model.Index.Libraries.wrapper(P->Declared);
  return P->Via == AnyElement && Holder && Holder->Holds == Wrapper::Shared;
}

/// A container's elements are one place. Shared ones come and go, so nothing
/// shows that the work uses the very one whose part is destroyed.
static bool isInSharedElement(const SubjectModel &Model, const Step &End) {
  for (const Place *P = End.where()->Parent; P && End.isDestruction();
       P = P->Parent)
    if (isSharedElement(Model, P))
      return true;
  return false;
}

/// Whether \p S is in a lambda that has only a raw pointer to \p Object.
static bool hasRawPointer(const Step &S, const Place *Object) {
  for (const Scope *In = S.In; In; In = In->Parent)
    for (Place *Captured : In->Of->PointsAt)
      if (Captured->representative() == Object)
        return true;
  return false;
}

/// The first use that \p Work makes of each part of the subject.
static llvm::MapVector<const Place *, const Step *>
usesBy(const SubjectModel &Model, const Resource &Work) {
  llvm::MapVector<const Place *, const Step *> Used;
  const auto Note = [&](const Step &S) {
    if (!usesPlace(Model, S))
      return false;
    for (const Place *P = S.where(); !Work.Handle->isWithin(P); P = P->Parent) {
      // To work on a shared object is not to look into its container.
      if (isSharedElement(Model, P) && !hasRawPointer(S, P) &&
          !(P == S.where() && S.does(Deed::Read)))
        break;
      Used.insert({P, &S});
    }
    return false;
  };
  Work.findInBody(Note, /*WithPosted=*/true);
  return Used;
}

llvm::SmallVector<EarlyEnd, 1> findEarlyEnds(const SubjectModel &Model,
                                             const Resource &Work) {
  if (!Work.Type->isWork() || !Work.Handle->inSubject() ||
      Work.Handle->Shared || isSelfContained(Model, Work) ||
      isNeverStarted(Model, Work))
    return {};
  const StepList Due = endsOf(Model, Work);
  if (Due.empty())
    return {};

  llvm::SmallVector<EarlyEnd, 1> Found;
  const auto Used = usesBy(Model, Work);
  for (const Place *P : llvm::make_first_range(Used))
    for (const Step *End :
         Model.steps().findAll(P, Effect::Close | Deed::Destroy, endsUse))
      if (const Step *Late = findOverdue(Model, *End, Due);
          Late && !isHarmless(Model, Work, *End, *Late))
        if (const Step &Whole = outermostEnd(Model, *End);
            !isInSharedElement(Model, Whole) && Used.count(Whole.where()))
          Found.push_back({&Whole, Used.lookup(Whole.where()), Late});

  // An end that is in doubt must not hide one that is not.
  const auto Order = [&](const EarlyEnd &E) {
    return std::tuple(doubtAboutOrder(Model, Work, *E.End).has_value(),
                      phaseOf(*E.End), E.End->Index, E.End->Owner->At);
  };
  llvm::sort(Found, [&](const EarlyEnd &A, const EarlyEnd &B) {
    return Order(A) < Order(B);
  });
  PlaceSet Members;
  bool AnyFound = false;
  llvm::erase_if(Found, [&](const EarlyEnd &E) {
    const bool Follows = std::exchange(AnyFound, true) && E.End->In->Implicit;
    return !Members.insert(E.End->where()->topMember()) || Follows;
  });
  return Found;
}

llvm::SmallVector<EarlyEnd, 1> findEarlyLibraryEnds(const SubjectModel &Model) {
  const auto IsClose = [&](const Step &S) {
    return S.Owner->isShutdown() && S.What->Resource && S.where() &&
           S.where()->inSubject() && Model.isOwned(S.where());
  };
  llvm::SmallVector<EarlyEnd, 1> Found;
  PlaceSet Reported;
  Model.steps().findAnywhere(Effect::Close, [&](const Step &End) {
    if (!IsClose(End) || End.In->isDeferred() || End.In->AtExit ||
        End.where()->Shared || End.What->Resource->EndsAfter.empty())
      return false;
    llvm::MapVector<const Place *, StepList> Dependants;
    Model.steps().findAnywhere(Effect::Close, [&](const Step &S) {
      const Place *Source = IsClose(S) ? S.where()->AttachedTo : nullptr;
      // One that never names its source depends on any object of the kind.
      if (IsClose(S) && S.where() != End.where() &&
          llvm::is_contained(End.What->Resource->EndsAfter,
                             S.What->Resource->Name) &&
          (Source ? S.where()->AttachedTo->representative() == End.where()
                  : End.What->Resource->isWork()))
        Dependants[S.where()].push_back(&S);
      return false;
    });
    for (const auto &[Dependant, Ends] : Dependants)
      if (const Step *Late = findOverdue(Model, End, Ends);
          Late && Reported.insert(End.where()))
        Found.push_back({&End, nullptr, Late});
    return false;
  });
  return Found;
}

const Step *findEndInWrongPhase(const SubjectModel &Model, const Resource &R) {
  const size_t Last = Model.Index.Libraries.words().StopPhases.size();
  const bool IsWork = R.Type->isWork();
  const Activity Ends = R.canBeJoined() ? Effect::Wait
                        : IsWork        ? Effect::Stop | Effect::Close
                                        : Effect::Close;
  const auto In = [&](bool LastPhase) {
    return Model.steps().find(R.Handle, Ends, [&](const Step &S) {
      return S.Owner->isNamedShutdown() && phaseOf(S) != 0 &&
             (phaseOf(S) == Last) == LastPhase;
    });
  };
  return IsWork ? (In(false) ? nullptr : In(true)) : In(false);
}

} // namespace lifecycle
