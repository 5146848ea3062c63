#include "checks/StaticTeardownCheck.h"
#include "findings/Wording.h"
#include "relations/Identity.h"

namespace lifecycle {

/// The destruction of the global whose destructor contains \p S.
static const Step &deathAround(const Step &S) {
  const Scope *OfGlobal = S.In;
  while (OfGlobal->Parent->Of->Kind != Region::Teardown)
    OfGlobal = OfGlobal->Parent;
  return S.Owner->Steps[OfGlobal->End - 1];
}

/// The order of destruction is only a guess across files, and where unseen code
/// may have constructed the object earlier.
static bool surelyDiesFirst(const RootModel &Program, const Step &First,
                            const Step &Second) {
  const Function *Early = First.where()->Definition;
  const Function *Late = Second.where() ? Second.where()->Definition : nullptr;
  if (!Late || Late == Early || First.Index >= Second.Index)
    return false;
  if (Early->Kind == Function::Initializer)
    return Early->At.File == Late->At.File;
  const ModRefSummaries &Prints = Program.Index.modRef();
  const auto IsReached = [&](const Function *F) {
    return Program.hasReached(*F);
  };
  return llvm::all_of(Program.Index.initializersNaming(Early->Self.Id),
                      IsReached) &&
         !Program.steps().findAnywhere(EventKind::Unseen, [&](const Step &S) {
           return S.Owner == First.Owner && !S.In->AtExit &&

                  (!S.What->HasModRef ||
                   Prints.mayName(S.What->Call->Target.Id, Early->Self.Id));
         });
}

/// The first exit() that is sure to find \p Work running.
static const Step *findExitUnder(const RootModel &Program,
                                 const Resource &Work) {
  const EntryPointTable &Steps = Program.steps();
  const Step &Start = Work.start();
  // If a start can report failure, an exit after it often handles that failure.
  if (Start.What->Rule && Start.What->Rule->Handle.Kind == Operand::Out)
    return nullptr;
  const auto IsInCatch = [](const Step &S) {
    for (const Scope *In = S.In; In; In = In->Parent)
      if (In->Of->Catches)
        return true;
    return false;
  };
  return Steps.findAnywhere(Effect::Exit, [&](const Step &Exit) {
    const auto ComesFirst = [&](const Step &S) {
      return S.Owner != Exit.Owner || mayReach(S, Exit);
    };
    return !Exit.does(Effect::Abort) && !Exit.What->Resource &&
           !Exit.In->isDeferred() && !Exit.isGuessed() && !IsInCatch(Exit) &&
           dominates(Start, Exit) &&
           !Steps.find(Work.Handle, Effect::Wait | Effect::Stop, ComesFirst) &&
           !Steps.findAnywhere(Effect::Fork, [&](const Step &Fork) {
             return mayReach(Start, Fork) && mayReach(Fork, Exit);
           });
  });
}

static Verdict judgeTask(const Task &User, bool Returns) {
  const RootModel &Program = User.Model;
  const Resource &Work = User.Work;
  const EntryPointTable &Steps = Program.steps();
  const Effect Ends = Effect::Wait | Effect::Stop;
  const Step *Joined =
      Steps.find(Work.Handle, Ends, [](const Step &S) { return S.In->AtExit; });
  DeadGlobal Found;
  Found.Late = Joined ? &deathAround(*Joined) : nullptr;
  Found.Use = Work.findInBody(
      [&](const Step &S) {
        Found.Destruction =
            S.isGuessed() ? nullptr : findDeathAtExit(Program, S);
        return Found.Destruction &&
               (!Joined ||
                surelyDiesFirst(Program, *Found.Destruction, *Found.Late));
      },
      /*WithPosted=*/true);
  if (!Found.Use)
    return Excuse::Harmless;

  const Ending &End = User.Ended;
  const Step *InTime = Steps.find(Work.Handle, Ends,
                                  [](const Step &S) { return !S.In->AtExit; });
  if (!Returns || InTime || (!Joined && End.isJoined())) {
    Found.Exit = findExitUnder(Program, Work);
    if (!Found.Exit || (End.isJoined() && End.waits().empty()))
      return Proof{InTime};
  }
  // The wait for a detached thread may be in code that was not followed.
  if (End.detach() && !Found.Exit &&
      Program.boundsMet().contains(Bound::Budget))
    return Doubt{Reason::Limit, Work.start().site(), {}};
  return unlessInDoubt(End.detach() ? std::nullopt : End.doubt(), Found);
}

/// Whether the guards of \p Use can hold at exit: each tests a flag whose last
/// write in main satisfies it, and which no other destructor changes.
static bool mayPassGuards(const RootModel &Program, const Step &Use) {
  return alwaysRuns(Use) ||
         llvm::all_of(Use.guards(), [&](const Condition *Guard) {
           const AccessPathSet Tested = testedBy(Guard);
           if (Tested.size() != 1)
             return false;
           const StepList Writes = Program.steps().findAll(
               Tested.front(), EventKind::Write, [&](const Step &S) {
                 return !S.In->isDeferred() && mayReach(S, Use) &&
                        (!S.In->AtExit || &deathAround(S) != &deathAround(Use));
               });
           return !Writes.empty() && isSettledBy(*Writes.back(), *Guard, true);
         });
}

/// Adds one fault for each destroyed global that a later destructor uses.
static void findUsesByDestructors(const RootModel &Program,
                                  ResultTable &Results) {
  AccessPathSet Faulty;
  for (const Step &S : Program.last().Steps) {
    const Step *Death = S.In->AtExit && !S.In->isDeferred() && !S.isGuessed()
                            ? findDeathAtExit(Program, S)
                            : nullptr;
    if (Death && Death->Index < S.Index && !Faulty.contains(Death->where()) &&
        mayPassGuards(Program, S) &&
        surelyDiesFirst(Program, *Death, deathAround(S))) {
      Faulty.insert(Death->where());
      Results.add(Obligation::Outlived, Death,
                  DeadGlobal{Death, &S, nullptr, &deathAround(S)});
    }
  }
}

static bool exitsAtOnce(const RootModel &Program) {
  return Program.steps().findAnywhere(Effect::Exit, [](const Step &S) {
    return S.Owner->Kind == EntryPoint::Main && !S.In->isDeferred() &&
           !S.isConditional() && !S.In->AnyLoop;
  });
}

void findDeadGlobals(const RootModel &Model, const std::deque<Task> &Tasks,
                     ResultTable &Results) {
  if (!Model.Analyzed.isProgram())
    return;
  const bool Returns = reachesShutdown(Model) && !exitsAtOnce(Model);
  for (const Task &Next : Tasks) {
    const Resource &Work = Next.Work;
    if (Work.canBeJoined() && !Work.start().isGuessed() &&
        !Work.start().In->AtExit && !isNeverStarted(Model, Work) &&
        recurs(Model, Work))
      Results.add(Obligation::Outlived, Work, judgeTask(Next, Returns));
  }
  if (Returns)
    findUsesByDestructors(Model, Results);
}

static Finding &reportUnderWork(const RootModel &Model, const Resource &Work,
                                const DeadGlobal &Fault, Reporter &Out) {
  const Location Declared = Fault.Destruction->What->At;
  const Span &Body = Model.Analyzed.Body->Written.Body;
  const Location End =
      Body ? Location{Model.Analyzed.At.File, Body.End - 1} : Model.Analyzed.At;
  const std::string Global = quoted(Fault.Destruction->where());
  const std::string Cause = Fault.Exit
                                ? "'" + Fault.Exit->What->Call->Name.str() + "'"
                                : "the return from 'main'";
  Finding &Found = Out.report(Fault.Exit   ? Fault.Exit->What->At
                              : Fault.Late ? Declared
                                           : End,
                              Cause + " destroys " + Global + " while " +
                                  describe(Work) + " may still be using it",
                              Work.start());
  Found.note(Work.start().What->At, "it is started here")
      .note(Fault.Use->What->At, "it uses " + Global + " here");
  if (Fault.Late)
    Found.note(Fault.Late->What->At,
               "it is awaited only as " + quoted(Fault.Late->where()) +
                   " is destroyed; make " + Global + " before this");
  return Found;
}

static Finding &reportUnderDestructor(const DeadGlobal &Fault, Reporter &Out) {
  const std::string Global = quoted(Fault.Destruction->where());
  const std::string User = quoted(Fault.Late->where());
  return Out
      .report(Fault.Destruction->What->At,
              Global + " is destroyed at exit before " + User +
                  ", whose destructor uses it",
              *Fault.Destruction)
      .note(Fault.Use->What->At, "it is used here")
      .note(Fault.Late->What->At,
            User + " is made first, so it is destroyed last");
}

void checkStaticTeardown(const RootModel &Model, const ResultTable &Results,
                         Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<DeadGlobal>()) {
    Finding &Found = Owed.Of ? reportUnderWork(Model, *Owed.Of, Fault, Out)
                             : reportUnderDestructor(Fault, Out);
    Found.Shape = Owed.Of ? "global-under-task" : "global-before-user";
    Found.Member = Fault.Destruction->where()->name();
  }
}

} // namespace lifecycle
