#include "relations/TaskBehaviour.h"
#include "relations/Coroutines.h"

namespace lifecycle {

/// The starts of \p Work that its own callback leads to.
static StepList rearmings(const RootModel &Model, const Resource &Work) {
  const auto LeadsBack = [&](const EntryPoint *From, const EntryPoint *To) {
    llvm::SmallSetVector<const EntryPoint *, 8> Seen;
    Seen.insert(From);
    for (size_t I = 0; I < Seen.size(); ++I) {
      if (Seen[I] == To)
        return true;
      for (const Step &S : Seen[I]->Steps)
        if (S.What->Body)
          Seen.insert(Model.steps().callbackOf(S));
    }
    return false;
  };
  StepList Found;
  for (const Step *Start : Work.Starts)
    if (Start->Owner->Kind == EntryPoint::Callback && Start->What->Body &&
        LeadsBack(Model.steps().callbackOf(*Start), Start->Owner))
      Found.push_back(Start);
  return Found;
}

bool isRearmed(const RootModel &Model, const Resource &Work) {
  return !rearmings(Model, Work).empty();
}

const Step *findRearmingAfterCancel(const RootModel &Model,
                                    const Resource &Work) {
  if (!Work.is(ResourceKind::Timer) || !Work.Type->cancelsOnlyPending())
    return nullptr;
  ConditionSolver Ahead(Model, anyStep);
  const auto MayPrevent = [&](const Condition *Guard) {
    return dependsOn(Guard, Condition::CallbackStatus) ||
           Ahead.canBecome(Guard, false);
  };
  for (const Step *Again : rearmings(Model, Work))
    if (Model.runnerOf(*Again->Owner) == &Work && !Again->In->isDeferred() &&
        !Again->isGuessed() && llvm::none_of(Again->guards(), MayPrevent) &&
        !Work.findInBody(
            [](const Step &S) { return S.does(EventKind::Throw); }))
      return Again;
  return nullptr;
}

/// Whether a coroutine awaits \p Work in a loop that \p MayAct does not end.
static bool isAwaitedForEver(const RootModel &Model, const Resource &Work,
                             StepFilter MayAct) {
  ConditionSolver Ahead(Model, MayAct);
  return llvm::any_of(findAwaitingLoops(Model, Work), [&](const Step *Head) {
    return !Ahead.canBecome(Head->What->Until, true);
  });
}

static bool firesOnce(const RootModel &Model, const Resource &Work) {
  return Model.steps().find(Work.Handle, Effect::Once, [](const Step &S) {
    return !S.does(Effect::Wait);
  });
}

static bool staysNull(const RootModel &Model, const Condition *Test) {
  if (Test->Kind == Condition::All)
    return llvm::any_of(Test->Parts, [&](const Condition *Part) {
      return staysNull(Model, Part);
    });
  if (Test->Kind != Condition::State)
    return false;
  const AccessPath &P = *Test->Tested->representative();
  const Field *Declared = Model.declarationOf(P).second;
  const auto Fills = [](const Step &S) {
    return !S.What->Call && S.What->Numbers != decltype(S.What->Numbers){0};
  };
  const auto IsAround = [&](const Step &S) { return S.where() != &P; };
  return Declared && Declared->Visibility == Access::Private && P.Declared &&
         P.Declared->Shape == Type::Pointer && P.Initial == 0 &&
         P.PointsTo.empty() && !P.Created && !P.Borrowed &&
         P.Callables.empty() && Model.isOwned(P.Parent) &&
         !Model.steps().find(&P, EventKind::Write, Fills) &&
         !doubtAbout(Model, P, Action::Write, IsAround);
}

/// Whether \p Test needs a flag that nothing sets, except under another such
/// flag.
static bool staysFalse(const RootModel &Model, const Condition *Test,
                       unsigned Depth = 0) {
  constexpr unsigned DeepestChain = 2;
  if (Test->Kind == Condition::All)
    return llvm::any_of(Test->Parts, [&](const Condition *Part) {
      return staysFalse(Model, Part, Depth);
    });
  if (Test->Kind != Condition::State || Test->Unset != 0)
    return false;
  const AccessPath &Flag = *Test->Tested->representative();
  const auto MaySet = [&](const Step &S) {
    return S.What->Numbers != decltype(S.What->Numbers){0} &&
           (Depth == DeepestChain ||
            llvm::none_of(S.guards(), [&](const Condition *Guard) {
              return staysFalse(Model, Guard, Depth + 1);
            }));
  };
  // A class's own flag may be there for a subclass or a friend to set.
  return Flag.Depth > 1 && Flag.inRoot() && isFlag(Model, &Flag) &&
         Flag.Initial == 0 && Model.isOwned(&Flag) &&
         !Model.steps().find(&Flag, EventKind::Write, MaySet) &&
         !doubtAbout(Model, Flag, Action::Write, anyStep,
                     Suspects::CallsInTime);
}

bool isNeverStarted(const RootModel &Model, const Resource &R) {
  return llvm::all_of(R.Starts, [&](const Step *Start) {
    return llvm::any_of(Start->guards(), [&](const Condition *Guard) {
      return staysNull(Model, Guard) || staysFalse(Model, Guard);
    });
  });
}

bool recurs(const RootModel &Model, const Resource &Work) {
  if (!Work.Type->isWork() || Work.StartedBy)
    return false;
  if (firesOnce(Model, Work))
    return isRearmed(Model, Work);
  if (Work.Type->Recurs || Work.is(ResourceKind::Server))
    return true;
  const auto ByCoroutine = [](const Step &S) { return S.In->isElsewhere(); };
  if (!Work.hasOwnThread())
    return isRearmed(Model, Work) || isAwaitedForEver(Model, Work, ByCoroutine);
  const auto Itself = [&](const Step &S) {
    return Model.runnerOf(*S.Owner) == &Work;
  };
  ConditionSolver Alone(Model, Itself);
  return Work.findInBody([&](const Step &S) {
    return Alone.isEndless(S) || S.does(Effect::Serve) ||
           (S.does(Effect::Block) && S.where() == Work.Handle);
  });
}

const Function *findUsersEntry(const RootModel &Model, const Resource &Thread) {
  const Function *Starter = Thread.start().In->enclosingCall()->Of->Called;
  if (!Starter || !Thread.is(ResourceKind::Thread) || Thread.Bodies.empty())
    return nullptr;
  const auto IsGivenByUser = [&](const Region &Call) {
    const Function &F = *Call.Called;
    const bool IsOfWrapper = Starter->Owner != 0
                                 ? F.Owner == Starter->Owner
                                 : F.At.File == Starter->At.File;
    const bool IsOverride =
        F.Signature && Call.Receiver &&
        Thread.Handle->isWithin(Call.Receiver->representative()) &&
        F.Signature->IsVirtual;
    return !IsOfWrapper && (F.Kind == Function::Lambda || IsOverride ||
                            Model.Index.calls().isCallback(F.Self.Id));
  };
  // A function that is called in a loop is a job of a pool, and not the
  // thread's function.
  for (const Step &S : Thread.Bodies.front()->Steps) {
    const Function *Outermost = nullptr;
    for (const Scope *In = S.In; In; In = In->Parent)
      if (In->Of->Called && !In->AnyLoop && !In->Of->IsGuess &&
          IsGivenByUser(*In->Of))
        Outermost = In->Of->Called;
    if (Outermost || S.does(EventKind::Loop))
      return Outermost;
  }
  return nullptr;
}

bool isEntryOf(const Resource &Work, const EntryPoint &Root) {
  const auto BeginsWith = [&](const EntryPoint *Body) {
    const Scope *Call = Body->Outermost->FirstChild;
    return Call && Call->Of->Called == Root.Body;
  };
  const auto IsOnlyForWork = [&](const Step &S) {
    const bool IsMainLoop =
        S.does(EventKind::Loop) && !S.In->Of->Counted && !S.In->Parent->AnyLoop;
    return S.isInCallOf(Root.Body) &&
           (Root.Visibility == Access::Private ||
            (IsMainLoop && Root.Joins && !Root.isShutdown()));
  };
  return Root.Body && (llvm::any_of(Work.Bodies, BeginsWith) ||
                       Work.findInBody(IsOnlyForWork));
}

void addRunsInFlight(RootModel &Model) {
  for (size_t I = 0, Count = Model.resources().size(); I < Count; ++I) {
    const Resource &Launcher = Model.resources()[I];
    Launcher.findInBody([&](const Step &S) {
      const AccessPath *Future = S.does(EventKind::Write) ? S.where() : nullptr;
      if (!Future || !Future->inRoot() || !Model.resourcesAt(Future).empty())
        return false;
      const ResourceType *Of =
          Model.Index.Libraries.resourceType(Future->Declared);
      if (Of && Of->Kind == ResourceKind::Task && recurs(Model, Launcher))
        Model.addRunInFlight(Launcher, S, *Of);
      return false;
    });
  }
}

bool keepsComing(const RootModel &Model, const Resource &Work,
                 StepFilter MayAct) {
  if ((Work.is(ResourceKind::LoopGuard) || Work.Type->Recurs) &&
      !firesOnce(Model, Work))
    return true;
  if (isAwaitedForEver(Model, Work, MayAct))
    return true;
  ConditionSolver Ahead(Model, MayAct);
  if (Work.is(ResourceKind::Server))
    Ahead.ignoringOutside();
  return llvm::any_of(rearmings(Model, Work), [&](const Step *Again) {
    return llvm::none_of(Again->guards(), [&](const Condition *Guard) {
      return Ahead.canBecome(Guard, false);
    });
  });
}

bool accessesRoot(const RootModel &Model, const Step &S) {
  return usesAccessPath(Model, S) &&
         S.where()->topMember()->Via.Kind != Selector::Implicit;
}

bool usesAccessPath(const RootModel &Model, const Step &S) {
  const AccessPath *P = S.where();
  if (!P || !P->inRoot() ||
      !(S.does(EventKind::Read | EventKind::Write) || Model.isOwned(P)))
    return false;
  return llvm::none_of(S.Owner->Root->Keeps, [&](AccessPath *Kept) {
    return P->isWithin(Kept->representative());
  });
}

bool isOnLooseObject(const RootModel &Model, const Step &S) {
  const auto IsByWork = [&](const Step &End) { return End.Owner == S.Owner; };
  // Naming a pointer member reads the object that holds it.
  const AccessPath *Object = S.does(EventKind::Read | EventKind::Write)
                                 ? S.where()->Parent
                                 : S.where();
  for (; Model.Analyzed.isClass() && Object && Object->Parent;
       Object = Object->Parent) {
    const Wrapper *Holder = Model.Index.Libraries.wrapper(Object->Declared);
    if (!Object->Declared || (!Object->Declared->isIndirect() &&
                              !(Holder && Holder->Holds == Wrapper::View)))
      continue;
    const EntryPointTable &Steps = Model.steps();
    if (Steps.find(Object, EventKind::Destroy, IsByWork) ||
        (!Object->Created && !Steps.find(Object, EventKind::Destroy, anyStep)))
      return true;
  }
  return false;
}

const Step *findUseOfRoot(const RootModel &Model, const Resource &Work,
                          const AccessPath *Except) {
  const auto Uses = [&](const Step &S) {
    return accessesRoot(Model, S) && !S.where()->isWithin(Except);
  };
  const Step *Found = Work.findInBody(Uses);
  return Found || findAwaitingLoops(Model, Work).empty()
             ? Found
             : findAfterSuspension(Work, Uses);
}

AccessPathSet testedBy(const Resource &Work) {
  std::vector<const Condition *> Tests;
  llvm::DenseSet<const Scope *> Seen;
  Work.findInBody([&](const Step &S) {
    Tests.insert(Tests.end(), {S.Guard, S.What->Until});
    for (const Scope *In = S.In; In && Seen.insert(In).second; In = In->Parent)
      Tests.push_back(In->Guard);
    return false;
  });
  return testedBy(Tests);
}

AccessPathSet gatesOf(const RootModel &Model, const Resource &Work) {
  if (Work.hasOwnThread() || !recurs(Model, Work))
    return testedBy(Work);
  AccessPathSet Gates;
  for (const Step *Head : findAwaitingLoops(Model, Work))
    Gates.set_union(testedBy(Head->What->Until));
  for (const Step *Again : rearmings(Model, Work))
    for (const Step *S = Again; S && S->Owner->Registration;
         S = Model.runnerOf(*S->Owner) == &Work ? nullptr
                                                : S->Owner->Registration)
      Gates.set_union(testedBy(S->guards()));
  std::optional<AccessPathSet> BeforeAll;
  Work.findInBody([&](const Step &S) {
    if (S.where() == Work.Handle && S.does(Effect::Stop | Effect::Close) &&
        !isPartOfRestart(Model, S, Work))
      Gates.set_union(testedBy(S.guards()));
    if (S.does(EventKind::Write | EventKind::Escape | EventKind::EmitSignal) ||
        (S.What->Rule && !S.does(Effect::Lock | Effect::Unlock))) {
      const AccessPathSet Own = testedBy(S.guards());
      BeforeAll = BeforeAll.value_or(Own);
      BeforeAll->remove_if(
          [&](const AccessPath *P) { return !Own.contains(P); });
    }
    return false;
  });
  Gates.set_union(BeforeAll ? *BeforeAll : testedBy(Work));
  return Gates;
}

bool mayCloseGate(const RootModel &Model, const Resource &Work,
                  const Step &Write) {
  bool IsTested = false;
  const auto IsHeldBack = [&](const Step &S) {
    const bool Ends = S.does(Effect::Stop | Effect::Close | Effect::Request) &&
                      !isPartOfRestart(Model, S, Work);
    return llvm::any_of(S.guards(), [&](const Condition *Guard) {
      if (!testedBy(Guard).contains(Write.where()))
        return false;
      IsTested = true;
      return !isSettledBy(Write, *Guard, !Ends);
    });
  };
  return Work.findInBody(IsHeldBack) || !IsTested;
}

bool mayFollowFatalError(const Step &Head) {
  const Scope *Outer = Head.In->Parent->Loop;
  const bool IsEmpty = Head.In->End == Head.Index + 1;
  return testedBy(Head.What->Until).empty() && (Outer || IsEmpty) &&
         !Head.guards(Outer).empty();
}

} // namespace lifecycle
