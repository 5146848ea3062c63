#include "checks/MissingStopCheck.h"
#include "fix/Fixes.h"
#include "relations/Ending.h"
#include "relations/Pairing.h"

namespace lifecycle {

/// The named shutdown method that fits \p R best, or else the destructor.
static const EntryPoint &placeToEnd(const RootModel &Model, const Resource &R) {
  if (const EntryPoint *Named =
          Model.Analyzed.Functions.empty() ? nullptr : counterpartOf(Model, R))
    return *Named;
  const auto Rank = [&](const EntryPoint *T) {
    // Work ends in the first phase, and clients in the last.
    const int Phase = static_cast<int>(T->Role.Phase);
    return std::tuple(T->Role.Kind == MethodRole::Shutdown,
                      T->Visibility == Access::Public, Phase != 0,
                      R.Type->isWork() ? -Phase : Phase, -std::ssize(T->Name));
  };
  const EntryPoint *Best = nullptr;
  for (const EntryPoint *Next : Model.namedShutdowns())
    if (!Best || Rank(Next) > Rank(Best))
      Best = Next;
  return Best && Best->Role.Kind == MethodRole::Shutdown ? *Best : Model.last();
}

/// Recurring work must not outlive the stop method paired with its start.
static Verdict judgePairedStop(const RootModel &Model, const Resource &R,
                               const Verdict &Otherwise) {
  const EntryPoint *Paired = nullptr;
  for (const Step *Start : R.Starts)
    if (const EntryPoint *Next = pairedStop(Model, *Start))
      Paired = Next;
  if (!Paired || !R.Handle->inRoot() || !recurs(Model, R))
    return Otherwise;
  const Ending Named(Model, R, Ending::NamedMethodsOnly);
  if (Named.stop() || Named.isJoined())
    return Named.proofOfEnd();
  // An unseen call in another method cannot be this method's stop.
  const auto InPaired = [&](const Step &S) {
    return !S.Owner->isNamedShutdown() || S.Owner->Name == Paired->Name;
  };
  return unlessInDoubt(Named.doubt(InPaired),
                       LeftRunning{Paired, nullptr,
                                   std::holds_alternative<Proof>(Otherwise),
                                   findRearmingAfterCancel(Model, R)});
}

/// The named shutdown whose call leads to \p S, with the scope of that call.
static std::pair<const EntryPoint *, const Scope *>
findShutdownAround(const RootModel &Model, const Step &S) {
  for (const Scope *In = S.In; In; In = In->Parent)
    for (const EntryPoint *Named : Model.namedShutdowns())
      if (Named->Body && In->Of->Called == Named->Body && !In->Site &&
          Named->Role.Kind == MethodRole::Shutdown)
        return {Named, In};
  return {};
}

/// A stop called from the timer's own callback has nothing to cancel. It must
/// set some state that the callback tests before it re-arms the timer.
static Verdict judgeStopFromCallback(const RootModel &Model,
                                     const Resource &R) {
  for (const Step *Stop :
       Model.steps().findAll(R.Handle, Effect::Stop, [&](const Step &S) {
         return Model.Analyzed.isClass() && R.is(ResourceKind::Timer) &&
                Model.runnerOf(*S.Owner) == &R;
       })) {
    const auto Around = findShutdownAround(Model, *Stop);
    if (!Around.first)
      continue;
    const Scope &Call = *Around.second;
    const bool LeavesMark =
        llvm::any_of(Around.first->Steps, [](const Step &S) {
          return S.does(EventKind::Write | EventKind::Destroy |
                        EventKind::Escape | EventKind::Unseen | Effect::Close);
        });
    for (const Step *Start : LeavesMark ? StepList() : R.Starts)
      if (!Call.contains(*Start) && mayReach(*Stop, *Start))
        return LeftRunning{Around.first, Start};
  }
  return Excuse::Harmless;
}

/// Some libraries keep referring to a stopped handle until it is closed.
static Verdict judgeClosed(const RootModel &Model, const Resource &R,
                           const Ending &End) {
  const EntryPointTable &Steps = Model.steps();
  const Step *Stop = End.stop();
  if (!R.Type->NeedsClose || !Stop || !Model.rootClass() ||
      !Model.isOwned(R.Handle) || Stop->where() != R.Handle ||
      Steps.find(R.Handle, Effect::Close, anyStep) ||
      Steps.findAnywhere(Effect::StopAttached, anyStep) ||
      (R.source() && Model.isOwned(R.source())))
    return Proof{Stop};
  return unlessInDoubt(End.doubt(),
                       NeverEnded{&placeToEnd(Model, R), nullptr, false, Stop});
}

/// The last call by which a function or a program ends \p R itself.
static const Step *findVoluntaryEnd(const RootModel &Model, const Resource &R) {
  // A framework that runs a server and handles SIGTERM also ends that server.
  if (R.start().does(Effect::Serve) && R.start().does(Effect::Hook))
    return Model.steps().findAnywhere(Effect::Unhook, anyStep) ? nullptr
                                                               : &R.start();
  if (!Model.Analyzed.isSequence() || !R.Handle->inRoot())
    return nullptr;
  const Effect Ends = R.canBeJoined()    ? Effect::Wait
                      : R.Type->isWork() ? Effect::Stop | Effect::Close
                                         : Effect::Close;
  const StepList Found =
      Model.steps().findAll(R.Handle, Ends, [&](const Step &S) {
        return !S.does(Effect::Start | Effect::Partial) &&
               !S.In->isDeferred() && mayReach(R.start(), S) &&
               (!S.In->Of->Leaves || S.isByDestructor());
      });
  // A variable that is opened twice needs an end after each time.
  const auto IsEnded = [&](const Step *Start) {
    return llvm::any_of(
        Found, [&](const Step *End) { return mayReach(*Start, *End); });
  };
  const auto IsLeftOpen = [&](const Step *Start) {
    return Start->Owner == R.start().Owner && !IsEnded(Start);
  };
  return Found.empty() || llvm::any_of(R.Starts, IsLeftOpen) ? nullptr
                                                             : Found.back();
}

static Verdict judgeEnded(const RootModel &Model, const Resource &R) {
  if (const std::optional<Excuse> Why = excuseFromEnding(Model, R)) {
    // The owner may end the resource even if the rule does not require it.
    const Step *End =
        *Why == Excuse::LeftToOwner ? findVoluntaryEnd(Model, R) : nullptr;
    if (End && End->does(Effect::Wait) && !Ending(Model, R).stop())
      return proofByJoin(Model, R, *End);
    return End ? Verdict(Proof{End}) : *Why;
  }
  const Ending::Extent Extent = Ending::extentFor(Model, R);
  const Ending End(Model, R, Extent);
  // A detached or dropped handle is reported as a missing wait.
  if (End.detach() || (!R.Handle->inRoot() && R.canBeJoined()))
    return Excuse::OtherFault;
  if (const Item *Call = End.findStopThatMissesOverride())
    return OverrideMissed{Call, End.waits().front()};
  if (!End.isAwaitedInVain() && (End.stop() || End.isJoined()))
    return worseOf(worseOf(judgePairedStop(Model, R, End.proofOfEnd()),
                           judgeClosed(Model, R, End)),
                   judgeStopFromCallback(Model, R));
  if (const std::optional<Doubt> Unsure = End.doubt())
    return judgePairedStop(Model, R, *Unsure);
  if (Model.rootClass() && Model.rootClass()->Immortal)
    return Excuse::Immortal;
  return NeverEnded{&placeToEnd(Model, R),
                    R.Type->isWork() ? findUseOfRoot(Model, R) : nullptr,
                    Extent == Ending::NamedMethodsOnly};
}

static bool isDropped(const RootModel &Model, const AccessPath *Part) {
  return Model.steps().findAround(
      Part, EventKind::Destroy | EventKind::Write, [&](const Step &S) {
        return S.Owner->isNamedShutdown() &&
               (S.does(EventKind::Destroy) || S.where() == Part ||
                Part->Via == AnyElement);
      });
}

/// Whether \p Part's work ends without a stop call, as through a shared flag.
static bool endsOtherwise(const RootModel &Model, const AccessPath *Part) {
  return llvm::any_of(Model.resources(), [&](const Resource &R) {
    if (!R.Type->isWork() || !R.Handle->isWithin(Part))
      return false;
    const Ending End(Model, R, Ending::NamedMethodsOnly);
    return End.stop() && !End.stop()->isByDestructor();
  });
}

/// Whether the shutdown may end an event loop, and so the work that runs on it.
static bool mayEndLoop(const RootModel &Model) {
  return Model.steps().findAnywhere(
      Effect::Stop | Effect::StopAttached | Effect::Request | Effect::Wake |
          EventKind::EmitSignal,
      [](const Step &S) {
        const ResourceType *Of = S.What->Resource;
        return S.Owner->isNamedShutdown() &&
               (!Of || Of->Kind == ResourceKind::Loop ||
                Of->Runs == RunsOn::OwnThread);
      });
}

static Verdict judgePart(const RootModel &Model, Contracts &Terms,
                         const Step &Start, const EntryPoint &Stop) {
  const AccessPath *Part = Start.where();
  if (const Step *Call = findStopCall(Model, Start))
    return Proof{Call};
  if (endsOtherwise(Model, Part))
    return Proof{};
  Verdict Result = Excuse::Harmless;
  for (const Class *Of : classesOf(Model, Start)) {
    const std::optional<LastingWork> Work =
        Terms.findWork(*Of, Start.What->Call->Name, mayEndLoop(Model));
    if (!Work || (!Work->KeepsItself && isDropped(Model, Part)))
      continue;
    std::vector<const Callee *> Remedies;
    for (const StringRef Name : Work->Remedies)
      Model.Index.findMethod(*Of, [&](const Method &M) {
        if (M.Signature->Name == Name)
          Remedies.push_back(M.Signature);
        return false;
      });
    const auto InTime = [](const Step &S) {
      return S.Owner->isNamedShutdown() || S.In->isHanded();
    };
    Result = worseOf(
        Result,
        unlessInDoubt(doubtAbout(Model, *Part, Remedies, InTime),
                      ComponentLeftRunning{&Stop, Work->Noun, Work->StartedAt,
                                           Work->Remedies.front()}));
  }
  return Result;
}

void findMissingStops(const RootModel &Model, Contracts &Terms,
                      ResultTable &Results) {
  if (!reachesShutdown(Model))
    return;
  for (const Resource &R : Model.resources())
    if (R.isWorkOrClient() && !R.StartedBy)
      Results.add(Obligation::Ended, R, judgeEnded(Model, R));

  // Each part is known by its class's contract, so this reaches globals, and
  // work too far from the root to be followed.
  AccessPathSet Seen;
  Model.steps().findAnywhere(EventKind::Delegate, [&](const Step &Start) {
    const EntryPoint *Stop =
        startsPart(Model, Start) ? pairedStop(Model, Start) : nullptr;
    if (Stop && Seen.insert(Start.where()))
      Results.add(Obligation::Ended, &Start,
                  judgePart(Model, Terms, Start, *Stop));
    return false;
  });
}

static Finding &reportNeverEnded(const RootModel &Model, const Resource &R,
                                 const NeverEnded &Fault, Reporter &Out) {
  if (Fault.OnlyStopped)
    return Out
        .report(R.start().site(), describe(R) + " is stopped but never closed",
                R.start())
        .note(Fault.OnlyStopped->site(),
              "its event loop still refers to it after this");
  const bool IsWork = R.Type->isWork();
  const std::string Verb = IsWork ? "stop" : "close";
  // The code may not spell a nested handle that way, so name its call too.
  const bool NamesCall = !IsWork && R.Handle->Depth > 1 &&
                         !R.start().In->Site && R.start().What->Call &&
                         !R.start().What->Call->IsMethod;
  const std::string Opener =
      NamesCall ? " from '" + R.start().What->Call->Name.str() + "'" : "";
  Finding &Found = Out.report(
      R.start().site(),
      describe(R) + Opener + (IsWork ? " is started but " : " is opened but ") +
          (Fault.NamedOnly
               ? std::string("no named shutdown ") +
                     (Model.Analyzed.isClass() ? "method " : "function ") +
                     Verb + "s it"
               : (IsWork ? "never stopped" : "never closed")),
      R.start());
  if (Fault.Use)
    Found.note(Fault.Use->site(),
               "it uses " + quoted(Fault.Use->where()) + " here");
  const EntryPoint &Home = *Fault.Home;
  if (Home.Kind == EntryPoint::Destructor &&
      (Fault.NamedOnly || Home.At == Model.Analyzed.At))
    return Found.note(Model.Analyzed.At, "add a shutdown method to '" +
                                             Model.Analyzed.Name.str() +
                                             "', and " + Verb + " it there");
  return Found.note(Home.At, Verb + " it here, in " + describe(Home));
}

static void reportLeftRunning(const RootModel &Model, const Resource &R,
                              const LeftRunning &Fault, Reporter &Out) {
  const std::string Stop = describe(*Fault.Stop);
  Finding &Found = Out.report(
      R.start().site(),
      describe(R) + " is started but still " +
          (R.is(ResourceKind::Server) ? "listens" : "runs") + " after " + Stop,
      R.start());
  if (!Fault.Restart) {
    Found.Shape = "left-running";
    if (Fault.EndsWithObject)
      Out.happensAfter(*Fault.Stop);
    Found.note(Fault.Stop->At, "stop it here, in " + Stop);
    if (Fault.IgnoresCancel)
      Found.note(Fault.IgnoresCancel->What->At,
                 "after a cancel its callback still runs, and starts it again "
                 "here; test the error code first");
    else
      Found.Edits = addEnd(Model, R, *Fault.Stop, Out.TextOf);
    return;
  }
  Found.Shape = "rearmed-after-stop";
  Found
      .note(Fault.Restart->What->At,
            "its callback can call " + Stop + ", and then starts it again here")
      .note(Fault.Stop->At,
            "set a flag in " + Stop + ", and test it before that start");
}

/// Whether \p R is a plain descriptor that a program opens once, and on no path
/// tries to close. Unlike a library's client, it has nothing to flush.
static bool isClosedByExit(const RootModel &Model, const Resource &R) {
  const Callee *Open = R.start().What->Call;
  return Model.Analyzed.isProgram() && R.is(ResourceKind::Client) && Open &&
         R.start().What->Rule &&
         R.start().What->Rule->Handle.Kind == Operand::Result && Open->Result &&
         Open->Result->Shape == Type::Scalar &&
         R.start().Owner == &Model.last() && !Model.isInRun(R.start()) &&
         !Model.steps().find(R.Handle, Effect::Close, anyStep);
}

void checkMissingStop(const RootModel &Model, const ResultTable &Results,
                      Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<NeverEnded>()) {
    Finding &Found = reportNeverEnded(Model, *Owed.Of, Fault, Out);
    Found.Shape = Fault.OnlyStopped         ? "stopped-not-closed"
                  : Owed.Of->Type->isWork() ? "never-stopped"
                                            : "never-closed";
    if (isClosedByExit(Model, *Owed.Of))
      Found.WhyPedantic = "the exit of the process closes it";
    Found.Edits = addMissingEnd(Model, Results, *Owed.Of, Fault, Out.TextOf);
  }

  for (const auto &[Owed, Fault] : Results.faults<OverrideMissed>()) {
    const std::string Stop = describe(*Fault.Join->Owner);
    Out.report(Owed.Origin->site(),
               describe(*Owed.Of) +
                   " is started but not stopped when the object is destroyed",
               *Owed.Origin)
        .note(Fault.Call->At, "the base's destructor calls " + Stop +
                                  " here, when the overrides are gone")
        .note(Fault.Join->site(), "only this override joins it; call " + Stop +
                                      " in the derived class's destructor")
        .Shape = "override-not-reached";
  }
  for (const auto &[Owed, Fault] : Results.faults<LeftRunning>())
    reportLeftRunning(Model, *Owed.Of, Fault, Out);

  for (const auto &[Owed, Fault] : Results.faults<ComponentLeftRunning>())
    Out.report(Owed.Origin->site(),
               quoted(Owed.Origin->where()) +
                   " is started but still runs after " + describe(*Fault.Stop),
               *Owed.Origin)
        .note(Fault.StartedAt, "it starts its " + Fault.Noun.str() + " here")
        .note(Fault.Stop->At, "call its '" + Fault.Remedy.str() +
                                  "' here, in " + describe(*Fault.Stop))
        .Shape = "member-left-running";
}

} // namespace lifecycle
