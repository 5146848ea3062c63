#include "analyses/EndAnalysis.h"

namespace lifecycle {

/// Supervisors of supervisors that are followed.
constexpr unsigned DeepestSupervision = 3;

bool reaches(const Step &S, const Place *Target) {
  if (!S.does(Deed::Escape | Deed::GiveAway) || !S.where() || !Target)
    return false;
  if (!S.where()->Linked && S.where()->PointsTo.empty())
    return Target->isWithin(S.where());
  PlaceSet Seen;
  Seen.insert(S.where());
  for (size_t I = 0; I < Seen.size(); ++I) {
    if (Target->isWithin(Seen[I]))
      return true;
    for (Place *Referred : Seen[I]->PointsTo)
      Seen.insert(Referred->representative());
    for (const auto &[Step, Part] : Seen[I]->Children)
      if (Part->representative()->Linked)
        Seen.insert(Part->representative());
  }
  return false;
}

EndAnalysis::Extent EndAnalysis::extentFor(const SubjectModel &Model,
                                           const Resource &R) {
  return Model.Index.Options.Strict && R.Handle->inSubject() &&
                 R.start().Owner->origin().Role.Kind == MethodRole::Bootstrap
             ? NamedMethodsOnly
             : WithDestructor;
}

EndAnalysis::EndAnalysis(const SubjectModel &Model, const Resource &R,
                         Extent By)
    : Model(Model), R(R), By(By) {
  Stop = findStop();
  findWaits(R.Handle, 0);
  // A task is over once the pool that runs it has been drained.
  if (R.is(ResourceKind::Task) && R.source())
    findWaits(R.source(), 0);
  Unseen = findUnseen();
  Detach = Model.steps().find(R.Handle, Effect::Detach, [&](const Step &S) {
    return !isAwaited() || llvm::any_of(R.Starts, [&](const Step *Start) {
      return Start->canLeadTo(S) && !S.isConditional(Start);
    });
  });
  if (Detach)
    Waits.clear();
  AwaitedIndirectly |=
      Waits.empty() && !mustBeJoined() && needsWait() && isCounted();
}

bool EndAnalysis::counts(const Step &S, unsigned Depth) const {
  const Trace &In = *S.Owner;
  // Whoever holds the only handle may end it, wherever that is.
  if (S.In->isHanded() || In.isNamedShutdown() ||
      (!R.Handle->inSubject() && S.where() == R.Handle))
    return true;
  if (In.Kind == Trace::Destructor)
    return By == WithDestructor;
  if (In.Kind == Trace::Method) {
    const auto Restarts = [&](const Step *Start) {
      return Start->Owner == &In;
    };
    return In.CalledFromOutside && !In.isBootstrap() && By == WithDestructor &&
           !Model.Index.Options.Strict && S.where() == R.Handle &&
           llvm::none_of(R.Starts, Restarts) &&
           S.does(Effect::Stop | Effect::Wait | Effect::Close);
  }
  // What a thread does on its way out is done once it has been awaited.
  const Resource *Runner = Model.runnerOf(In);
  return Runner && Runner != &R && Runner->hasOwnThread() &&
         Depth < DeepestSupervision &&
         !(S.does(Deed::Escape | Deed::Write) && S.In->Loop) &&
         Model.steps().find(
             Runner->Handle, Effect::Wait,
             [&](const Step &Wait) { return counts(Wait, Depth + 1); });
}

/// A write to something that the work tests, or a wake-up from its sleep.
const Step *EndAnalysis::findFlagStop() const {
  const Traces &Steps = Model.steps();
  const auto Counts = [&](const Step &S) {
    return S.Owner->isShutdown() && counts(S);
  };
  for (const Place *Tested : testedBy(R))
    if (R.hasOwnThread() || isFlag(Model, Tested))
      if (const Step *Found = Steps.find(Tested, Deed::Write, Counts))
        return Found;
  const Step *Found = nullptr;
  R.findInBody([&](const Step &S) {
    if (S.does(Effect::Block | Effect::Serve) && S.where())
      Found =
          Steps.find(S.where(), Effect::Wake | Effect::Stop | Effect::Request,
                     [&](const Step &End) {
                       return !End.isByDestructor() && Counts(End);
                     });
    return Found != nullptr;
  });
  if (Found || !R.findInBody([](const Step &S) {
        return S.does(Deed::Escape) && S.where();
      }))
    return Found;
  // Part of the work is unseen, and may test any flag that it can reach.
  for (const Trace &T : Steps.all())
    if (T.isShutdown())
      for (const Step &S : T.Steps)
        if (S.does(Deed::Write) && Counts(S) && isFlag(Model, S.where()) &&
            R.findInBody(
                [&](const Step &Out) { return reaches(Out, S.where()); }))
          return &S;
  return nullptr;
}

const Step *EndAnalysis::findStop() const {
  const Traces &Steps = Model.steps();
  const auto Counts = [&](const Step &S) { return counts(S); };
  if (R.StartedBy)
    return EndAnalysis(Model, *R.StartedBy, By).stop();
  const Activity Ends =
      Effect::Stop | Effect::Close | Effect::Request | Effect::Interrupt;
  const auto Lasts = [&](const Step &S) {
    return counts(S) &&
           !(S.Owner->isShutdown() && isPartOfRestart(Model, S, R));
  };
  if (const Step *Found = Steps.find(R.Handle, Ends, Lasts))
    return Found;
  if (const Step *Found = Steps.find(nullptr, Effect::Stop, [&](const Step &S) {
        return S.What->Resource == R.Type && counts(S);
      }))
    return Found;
  const Place *Source = R.source();
  if (const Step *Found =
          Source ? Steps.find(Source, Effect::StopAttached, Counts) : nullptr)
    return Found;
  // A listening socket stays bound, whatever becomes of its loop.
  if (!R.Type->isWork() || R.is(ResourceKind::Server))
    return nullptr;
  if (Source) {
    const bool DiesWithIt =
        !R.Handle->isWithin(Source) && Model.isOwned(Source);
    if (const Step *Found = Steps.findAround(
            Source, DiesWithIt ? Ends | Deed::Destroy : Ends, Counts))
      return Found;
  }
  if (const Step *Found = findFlagStop())
    return Found;
  return R.hasOwnThread() ? Steps.find(R.Handle, Effect::Wake, Counts)
                          : nullptr;
}

void EndAnalysis::findWaits(const Place *Handle, unsigned Depth) {
  for (const Step *Wait :
       Model.steps().findAll(Handle, Effect::Wait, [&](const Step &S) {
         // A future's destructor waits only for work that the future started.
         return counts(S) &&
                !(S.isByDestructor() && Handle == R.Handle && R.StartedBy);
       })) {
    const Resource *Supervisor = Model.runnerOf(*Wait->Owner);
    if (Wait->Owner->isShutdown())
      addOnce(Waits, Wait);
    else if (Supervisor && Depth < DeepestSupervision)
      findWaits(Supervisor->Handle, Depth + 1);
    AwaitedIndirectly |= !Wait->Owner->isShutdown();
  }
}

/// Whether the shutdown, or the starter, waits for a sign that the work gives.
bool EndAnalysis::isCounted() const {
  PlaceSet Signs;
  R.findInBody([&](const Step &S) {
    if (S.does(Deed::Write | Effect::Wake | Deed::Escape) && S.where())
      Signs.insert(S.where());
    return false;
  });
  const auto IsSign = [&](const Place *P) {
    return P && llvm::any_of(Signs, [&](const Place *Sign) {
             return P->isWithin(Sign);
           });
  };
  return Model.steps().findAnywhere(
      Effect::Block | Effect::Wait | Deed::Loop, [&](const Step &S) {
        const bool After =
            R.start().canLeadTo(S) && S.does(Effect::Block | Effect::Wait);
        if (!(S.Owner->isShutdown() && counts(S)) && !After)
          return false;
        if (S.does(Deed::Loop))
          return llvm::any_of(testedBy(S.What->Until), IsSign);
        return !S.isByDestructor() && IsSign(S.where()) &&
               Model.resourcesAt(S.where()).empty();
      });
}

/// What a library is called for as the object starts, such as joinGroup, ends
/// nothing.
static bool onlySoundsLikeEnd(const Step &S) {
  return S.Owner->isBootstrap() && !S.In->isDeferred() && S.What->Call &&
         S.What->Call->InLibrary && !S.What->Rule;
}

bool isSealed(const SubjectModel &Model, const Place *P) {
  const Field *Member = Model.memberAround(P);
  // What is lent to the work as it starts is no help to the shutdown.
  const auto LeavesClass = [&](const Step &S) {
    return S.where() != Model.self() &&
           (S.does(Deed::ReturnToCaller | Deed::GiveAway) || S.In->isHanded() ||
            !S.Owner->origin().isBootstrap());
  };
  return Member && Member->Visibility == Access::Private &&
         !Model.steps().findAround(
             P, Deed::Escape | Deed::ReturnToCaller | Deed::GiveAway,
             LeavesClass) &&
         Model.isWhollySeen(*Member);
}

/// Whether only the class itself could end it, and has no method that does.
bool EndAnalysis::isBeyondOthers() const {
  const Traces &Steps = Model.steps();
  if (!isSealed(Model, R.Handle))
    return false;
  const auto IsOnOffer = [&](const Step &S) {
    return !S.isByDestructor() && !S.Owner->isBootstrap() &&
           !isPartOfRestart(Model, S, R) &&
           (By == WithDestructor || S.Owner->Kind != Trace::Destructor);
  };
  if (R.hasOwnThread() && R.Type->canBeAwaited())
    return !Steps.find(R.Handle, Effect::Wait, IsOnOffer);
  if (Steps.find(R.Handle, Effect::Close | Effect::Stop, IsOnOffer))
    return false;
  if (!R.Type->isWork() || R.is(ResourceKind::Server))
    return true;
  // Other work also ends at a flag, or with its event loop. Whoever lent that
  // loop can stop it with or without the subject.
  const Place *Loop = R.source();
  const auto EndsLoop = [&](const Step &S) {
    return S.does(Deed::Escape) ? S.Owner->isShutdown() : IsOnOffer(S);
  };
  const auto SetsFlag = [&](const Step &S) {
    return S.does(Deed::Write) && isFlag(Model, S.where()) && IsOnOffer(S);
  };
  return R.Type->Runs == RunsOn::Loop && keepsComing(Model, R, SetsFlag) &&
         !(Loop && (Model.isOwned(Loop) ||
                    Steps.find(Loop,
                               Effect::Stop | Effect::Request |
                                   Effect::StopAttached | Deed::Escape,
                               EndsLoop)));
}

const Step *EndAnalysis::findUnseen(StepFilter Among) const {
  const Traces &Steps = Model.steps();
  const Activity HandsOut =
      R.Type->isWork() ? Deed::Escape | Deed::ReturnToCaller : Deed::None;
  if (const Step *Found = Steps.find(R.Handle, HandsOut, [&](const Step &S) {
        return R.Handle != Model.self() && Model.runnerOf(*S.Owner) != &R &&
               !onlySoundsLikeEnd(S) &&
               !(S.What->Call && S.What->Call->Name == ConstructorName);
      }))
    return Found;
  if (isBeyondOthers())
    return nullptr;
  if (const Step *Found = Steps.findAround(R.Handle, Deed::GiveAway, anyStep))
    return Found;
  const Place *Source = R.Type->isWork() ? R.source() : nullptr;
  const bool Loose = !R.Handle->inSubject();
  // Whoever hears of the shutdown may stop the loop that the work runs on.
  if (Loose && !Source && R.Type->isWork() && R.Type->Runs == RunsOn::Loop)
    if (const Step *Found =
            Steps.findAnywhere(Deed::EmitSignal, [](const Step &S) {
              return S.Owner->isShutdown();
            }))
      return Found;
  return Steps.findAnywhere(Deed::Escape, [&](const Step &S) {
    return S.where() && counts(S) && Among(S) &&
           (reaches(S, R.Handle) || reaches(S, Source) ||
            (Loose && S.where() == Model.self()));
  });
}

/// Its handle's destructor aborts, however surely the work itself is over.
bool EndAnalysis::mustBeJoined() const {
  return hasAny(R.Type->Destructor, Effect::Abort) && !Detach;
}

bool EndAnalysis::needsWait() const {
  if (!R.hasOwnThread() || !R.Type->canBeAwaited())
    return false;
  if (mustBeJoined() || R.StartedBy)
    return true;
  return !Model.subject()->Immortal &&
         R.findInBody([&](const Step &S) { return touchesSubject(Model, S); },
                      /*WithPosted=*/true);
}

bool EndAnalysis::isAwaitedInVain() const {
  if (Stop || Waits.empty() || !llvm::all_of(Waits, [](const Step *Wait) {
        return Wait->Owner->Role.Kind == MethodRole::Wait;
      }))
    return false;
  const auto Later = [&](const Step &S) { return !precedesStart(S, R); };
  ConditionSolver Ahead(Model, Later);
  return R.findInBody(
      [&](const Step &S) { return Ahead.isEndless(S) && !S.In->Of->Caught; });
}

const Trace *pairedStop(const SubjectModel &Model, const Step &Start) {
  const MethodWords &Words = Model.Index.Libraries.words();
  const Function *Entry = Start.In->Entry;
  if (Start.Owner->Kind == Trace::Callback ||
      (Entry && Entry->Owner != 0 && Entry->Name != ConstructorName &&
       roleOf(Entry->Name, Words).Kind != MethodRole::Bootstrap))
    return nullptr;
  const Trace *Paired = nullptr;
  for (const Scope *In = Start.In; In; In = In->Parent)
    for (const Trace *Candidate : Model.namedShutdowns())
      if (In->Of->Called && !In->Site &&
          arePaired(In->Of->Called->Name, Candidate->Name, Words))
        Paired = Candidate;
  return Paired;
}

const Trace *EndAnalysis::leftRunningBy() const {
  const Trace *Paired = nullptr;
  for (const Step *Start : R.Starts)
    if (const Trace *Next = pairedStop(Model, *Start))
      Paired = Next;
  if (!Paired || !R.Handle->inSubject() || !recurs(Model, R))
    return nullptr;
  const EndAnalysis Named(Model, R, NamedMethodsOnly);
  // What unseen code does in another method is no help to this one.
  const auto InPaired = [&](const Step &S) {
    return !S.Owner->isNamedShutdown() || S.Owner->Name == Paired->Name;
  };
  return Named.stop() || Named.isAwaited() || Named.findUnseen(InPaired)
             ? nullptr
             : Paired;
}

} // namespace lifecycle
