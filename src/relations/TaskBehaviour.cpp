#include "relations/TaskBehaviour.h"
#include "relations/Coroutines.h"

namespace lifecycle {

/// The starts of \p Work that its own callback leads to.
static StepList rearmings(const SubjectModel &Model, const Resource &Work) {
  const auto LeadsBack = [&](const Trace *From, const Trace *To) {
    llvm::SmallSetVector<const Trace *, 8> Seen;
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
    if (Start->Owner->Kind == Trace::Callback && Start->What->Body &&
        LeadsBack(Model.steps().callbackOf(*Start), Start->Owner))
      Found.push_back(Start);
  return Found;
}

/// Whether a coroutine awaits \p Work in a loop that \p MayAct does not end.
static bool isAwaitedForEver(const SubjectModel &Model, const Resource &Work,
                             StepFilter MayAct) {
  ConditionSolver Ahead(Model, MayAct);
  return llvm::any_of(findAwaitingLoops(Model, Work), [&](const Step *Head) {
    return !Ahead.canBecome(Head->What->Until, true);
  });
}

static bool firesOnce(const SubjectModel &Model, const Resource &Work) {
  return Model.steps().find(Work.Handle, Effect::Once, [](const Step &S) {
    return !S.does(Effect::Wait);
  });
}

static bool staysNull(const SubjectModel &Model, const Condition *Test) {
  if (Test->Kind == Condition::All)
    return llvm::any_of(Test->Parts, [&](const Condition *Part) {
      return staysNull(Model, Part);
    });
  if (Test->Kind != Condition::State)
    return false;
  const Place &P = *Test->Tested->representative();
  const Field *Declared = Model.declarationOf(P).second;
  const auto Fills = [](const Step &S) {
    return !S.What->Call && S.What->Numbers != decltype(S.What->Numbers){0};
  };
  const auto IsAround = [&](const Step &S) { return S.where() != &P; };
  return Declared && Declared->Visibility == Access::Private && P.Declared &&
         P.Declared->Shape == Type::Pointer && P.Initial == 0 &&
         P.PointsTo.empty() && !P.Created && !P.Borrowed &&
         P.Callables.empty() && Model.isOwned(P.Parent) &&
         !Model.steps().find(&P, Deed::Write, Fills) &&
         !doubtAbout(Model, P, Action::Write, IsAround);
}

bool isNeverStarted(const SubjectModel &Model, const Resource &R) {
  return llvm::all_of(R.Starts, [&](const Step *Start) {
    return llvm::any_of(Start->guards(), [&](const Condition *Guard) {
      return staysNull(Model, Guard);
    });
  });
}

bool recurs(const SubjectModel &Model, const Resource &Work) {
  if (!Work.Type->isWork() || Work.StartedBy)
    return false;
  if (firesOnce(Model, Work))
    return !rearmings(Model, Work).empty();
  if (Work.Type->Recurs || Work.is(ResourceKind::Server))
    return true;
  const auto ByCoroutine = [](const Step &S) { return S.In->isElsewhere(); };
  if (!Work.hasOwnThread())
    return !rearmings(Model, Work).empty() ||
           isAwaitedForEver(Model, Work, ByCoroutine);
  const auto Itself = [&](const Step &S) {
    return Model.runnerOf(*S.Owner) == &Work;
  };
  ConditionSolver Alone(Model, Itself);
  return Work.findInBody([&](const Step &S) {
    return Alone.isEndless(S) || S.does(Effect::Serve) ||
           (S.does(Effect::Block) && S.where() == Work.Handle);
  });
}

const Function *findUsersEntry(const SubjectModel &Model,
                               const Resource &Thread) {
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
  // What a loop calls is a job of a pool, and not the thread's function.
  for (const Step &S : Thread.Bodies.front()->Steps) {
    const Function *Outermost = nullptr;
    for (const Scope *In = S.In; In; In = In->Parent)
      if (In->Of->Called && !In->AnyLoop && !In->Of->IsGuess &&
          IsGivenByUser(*In->Of))
        Outermost = In->Of->Called;
    if (Outermost || S.does(Deed::Loop))
      return Outermost;
  }
  return nullptr;
}

void addRunsInFlight(SubjectModel &Model) {
  for (size_t I = 0, Count = Model.resources().size(); I < Count; ++I) {
    const Resource &Launcher = Model.resources()[I];
    Launcher.findInBody([&](const Step &S) {
      const Place *Future = S.does(Deed::Write) ? S.where() : nullptr;
      if (!Future || !Future->inSubject() || !Model.resourcesAt(Future).empty())
        return false;
      const ResourceType *Of =
          Model.Index.Libraries.resourceType(Future->Declared);
      if (Of && Of->Kind == ResourceKind::Task && recurs(Model, Launcher))
        Model.addRunInFlight(Launcher, S, *Of);
      return false;
    });
  }
}

bool keepsComing(const SubjectModel &Model, const Resource &Work,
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

bool touchesSubject(const SubjectModel &Model, const Step &S) {
  return usesPlace(Model, S) &&
         S.where()->topMember()->Via.Kind != Selector::Implicit;
}

bool usesPlace(const SubjectModel &Model, const Step &S) {
  const Place *P = S.where();
  if (!P || !P->inSubject() ||
      !(S.does(Deed::Read | Deed::Write) || Model.isOwned(P)))
    return false;
  return llvm::none_of(S.Owner->Root->Keeps, [&](Place *Kept) {
    return P->isWithin(Kept->representative());
  });
}

bool isOnLooseObject(const SubjectModel &Model, const Step &S) {
  const auto IsByWork = [&](const Step &End) { return End.Owner == S.Owner; };
  // To name a pointer is to read the object that holds it.
  const Place *Object =
      S.does(Deed::Read | Deed::Write) ? S.where()->Parent : S.where();
  for (; Model.Judged.isClass() && Object && Object->Parent;
       Object = Object->Parent) {
    const Wrapper *Holder = Model.Index.Libraries.wrapper(Object->Declared);
    if (!Object->Declared || (!Object->Declared->isIndirect() &&
                              !(Holder && Holder->Holds == Wrapper::View)))
      continue;
    const Traces &Steps = Model.steps();
    if (Steps.find(Object, Deed::Destroy, IsByWork) ||
        (!Object->Created && !Steps.find(Object, Deed::Destroy, anyStep)))
      return true;
  }
  return false;
}

const Step *findUseOfSubject(const SubjectModel &Model, const Resource &Work,
                             const Place *Except) {
  const auto Uses = [&](const Step &S) {
    return touchesSubject(Model, S) && !S.where()->isWithin(Except);
  };
  const Step *Found = Work.findInBody(Uses);
  return Found || findAwaitingLoops(Model, Work).empty()
             ? Found
             : findAfterSuspension(Work, Uses);
}

PlaceSet testedBy(const Resource &Work) {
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

PlaceSet gatesOf(const SubjectModel &Model, const Resource &Work) {
  if (Work.hasOwnThread() || !recurs(Model, Work))
    return testedBy(Work);
  PlaceSet Gates;
  for (const Step *Head : findAwaitingLoops(Model, Work))
    Gates.set_union(testedBy(Head->What->Until));
  for (const Step *Again : rearmings(Model, Work))
    for (const Step *S = Again; S && S->Owner->Registration;
         S = Model.runnerOf(*S->Owner) == &Work ? nullptr
                                                : S->Owner->Registration)
      Gates.set_union(testedBy(S->guards()));
  std::optional<PlaceSet> BeforeAll;
  Work.findInBody([&](const Step &S) {
    if (S.where() == Work.Handle && S.does(Effect::Stop | Effect::Close) &&
        !isPartOfRestart(Model, S, Work))
      Gates.set_union(testedBy(S.guards()));
    if (S.does(Deed::Write | Deed::Escape | Deed::EmitSignal) ||
        (S.What->Rule && !S.does(Effect::Lock | Effect::Unlock))) {
      const PlaceSet Own = testedBy(S.guards());
      BeforeAll = BeforeAll.value_or(Own);
      BeforeAll->remove_if([&](const Place *P) { return !Own.contains(P); });
    }
    return false;
  });
  Gates.set_union(BeforeAll ? *BeforeAll : testedBy(Work));
  return Gates;
}

} // namespace lifecycle
