#include "analyses/Behaviour.h"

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

static bool firesOnce(const SubjectModel &Model, const Resource &Work) {
  return Model.steps().find(Work.Handle, Effect::Once, anyStep) != nullptr;
}

bool recurs(const SubjectModel &Model, const Resource &Work) {
  if (!Work.Type->isWork() || Work.StartedBy)
    return false;
  if (firesOnce(Model, Work))
    return !rearmings(Model, Work).empty();
  if (Work.Type->Recurs || Work.is(ResourceKind::Server))
    return true;
  if (!Work.hasOwnThread())
    return !rearmings(Model, Work).empty();
  const auto Itself = [&](const Step &S) {
    return Model.runnerOf(*S.Owner) == &Work;
  };
  ConditionSolver Alone(Model, Itself);
  return Work.findInBody([&](const Step &S) {
    return Alone.isEndless(S) || S.does(Effect::Serve) ||
           (S.does(Effect::Block) && S.where() == Work.Handle);
  });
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
  const Place *P = S.where();
  if (!P || !P->inSubject() ||
      !(S.does(Deed::Read | Deed::Write) || Model.isOwned(P)))
    return false;
  return llvm::none_of(S.Owner->Root->Keeps, [&](Place *Kept) {
    return P->isWithin(Kept->representative());
  });
}

const Step *findUseOfSubject(const SubjectModel &Model, const Resource &Work,
                             const Place *Except) {
  return Work.findInBody([&](const Step &S) {
    return touchesSubject(Model, S) && !S.where()->isWithin(Except);
  });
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

bool precedesStart(const Step &S, const Resource &Work) {
  const Step *Start = &Work.start();
  while (Start->Owner != S.Owner && Start->Owner->Registration)
    Start = Start->Owner->Registration;
  return Start->Owner == S.Owner ? S.Index < Start->Index
                                 : S.Owner->Kind == Trace::Constructor;
}

bool isPartOfRestart(const SubjectModel &Model, const Step &End,
                     const Resource &R) {
  return Model.steps().find(R.Handle, Effect::Start, [&](const Step &Again) {
    return End.canLeadTo(Again) &&
           (!End.Owner->isShutdown() ||
            End.Owner->Role.Kind == MethodRole::MayEnd) &&
           llvm::any_of(R.Starts, [&](const Step *Start) {
             return Start->What->At == Again.What->At;
           });
  });
}

bool isSelfContained(const SubjectModel &Model, const Resource &R) {
  const bool NeedsWait = R.hasOwnThread() && R.Type->canBeAwaited();
  return llvm::all_of(R.Starts, [&](const Step *Start) {
    return Model.steps().find(
        R.Handle, NeedsWait ? Effect::Wait : Effect::Stop | Effect::Close,
        [&](const Step &End) {
          // A conditional close is the way out of a failed start.
          return Start->canLeadTo(End) && !End.In->isDeferred() &&
                 !End.does(Effect::Start) &&
                 (NeedsWait ? !End.In->Of->Leaves : !End.isConditional(Start));
        });
  });
}

/// Whether the method that starts \p R is there to start things.
static bool isStartedByName(const SubjectModel &Model, const Resource &R) {
  const Trace &Method = *R.start().Owner;
  const MethodWords &Words = Model.Index.Libraries.words();
  if (Method.Role.Kind != MethodRole::Bootstrap)
    return false;
  const Function *Entry = R.start().In->Entry;
  if (Entry && roleOf(Entry->Name, Words).Kind != MethodRole::Bootstrap)
    return false;
  return Model.Index.Options.Strict || Method.Role.Phase != 0 ||
         llvm::any_of(Model.namedShutdowns(), [&](const Trace *Stop) {
           return arePaired(Method.Name, Stop->Name, Words);
         });
}

/// A subscription ends with its emitter, so only one on a borrowed emitter can
/// outlive the subscriber.
static bool endsWithEmitter(const Resource &R) {
  const CallRule *Rule = R.start().What->Rule;
  if (!R.is(ResourceKind::Consumer) || !Rule || !Rule->Source ||
      !Rule->Words.empty())
    return false;
  for (const Place *P = R.source(); P; P = P->Parent)
    if (P->Borrowed || P->Shared)
      return false;
  return true;
}

bool mustEnd(const SubjectModel &Model, const Resource &R) {
  if (!R.Type->isWork() && !R.is(ResourceKind::Client))
    return false;
  if (Model.isUsedOutside(R.Handle) || isSelfContained(Model, R) ||
      endsWithEmitter(R))
    return false;
  const Place *Holder = R.Handle->inSubject() ? R.Handle->topMember() : nullptr;
  const bool UsesSubject =
      R.Type->isWork() &&
      findUseOfSubject(Model, R, Holder == Model.self() ? nullptr : Holder);
  // A task ends by itself; the fault is only that it may outlive what it uses.
  if (R.is(ResourceKind::Task) && !R.StartedBy && !UsesSubject)
    return false;
  if (!R.Handle->inSubject()) {
    // With no member for a handle, only a dropped one can be the class's fault.
    const bool Dropped = R.Handle->origin() != Place::Global &&
                         R.Handle->name().empty() &&
                         !hasAny(R.Type->Destructor,
                                 Effect::Stop | Effect::Wait | Effect::Abort);
    return UsesSubject &&
           (Dropped || Model.steps().find(R.Handle, Effect::Detach, anyStep));
  }
  if (!Model.isOwned(R.Handle))
    return UsesSubject || ((R.Type->isWork() || Model.Index.Options.Strict) &&
                           isStartedByName(Model, R));
  // A name is weaker evidence than a library call.
  const CallRule *Rule = R.start().What->Rule;
  return !Rule || Rule->Words.empty() || UsesSubject ||
         R.start().Owner->origin().isBootstrap() ||
         Rule->Handle.Kind == Operand::Result;
}

} // namespace lifecycle
