#include "analyses/Teardown.h"
#include "analyses/Behaviour.h"
#include "analyses/EndAnalysis.h"

namespace lifecycle {

/// The destruction of the global that \p S uses, or null if it has none.
static const Step *deathOfUsed(const SubjectModel &Program, const Step &S) {
  if (!S.where() || !S.where()->inSubject() || S.isDestruction() ||
      !Program.isOwned(S.where()))
    return nullptr;
  // What a global only points to does not die with it.
  for (const Place *P = S.where(); P->Depth > 1; P = P->Parent)
    if (P->Shared && !S.does(Deed::Read))
      return nullptr;
  return Program.steps().find(S.where()->topMember(), Deed::Destroy,
                              [](const Step &End) { return End.In->AtExit; });
}

/// The destruction of the global in whose destructor \p S is.
static const Step &deathAround(const Step &S) {
  const Scope *OfGlobal = S.In;
  while (OfGlobal->Parent->Of->Kind != Region::Teardown)
    OfGlobal = OfGlobal->Parent;
  return S.Owner->Steps[OfGlobal->End - 1];
}

/// Across files, and where unseen code may have made it earlier, the order in
/// which the steps stand is a guess.
static bool surelyDiesFirst(const SubjectModel &Program, const Step &First,
                            const Step &Second) {
  const Function *Early = First.where()->Definition;
  const Function *Late = Second.where() ? Second.where()->Definition : nullptr;
  if (!Late || Late == Early || First.Index >= Second.Index)
    return false;
  if (Early->Kind == Function::Initializer)
    return Early->At.File == Late->At.File;
  const Footprints &Prints = Program.Index.footprints();
  const auto IsReached = [&](const Function *F) {
    return Program.hasReached(*F);
  };
  return llvm::all_of(Program.Index.initializersNaming(Early->Self.Id),
                      IsReached) &&
         !Program.steps().findAnywhere(Deed::Unseen, [&](const Step &S) {
           return S.Owner == First.Owner && !S.In->AtExit &&
                  (!S.What->HasFootprint ||
                   Prints.mayName(S.What->Call->Target.Id, Early->Self.Id));
         });
}

/// The first exit() that is sure to find \p Work running.
static const Step *findExitUnder(const SubjectModel &Program,
                                 const Resource &Work) {
  const Traces &Steps = Program.steps();
  const Step &Start = Work.start();
  // A start that reports its failure is often followed by the exit for that.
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
      return S.Owner != Exit.Owner || S.Index < Exit.Index;
    };
    return !Exit.does(Effect::Abort) && !Exit.What->Resource &&
           !Exit.In->isDeferred() && !Exit.isGuessed() && !IsInCatch(Exit) &&
           Start.dominates(Exit) &&
           !Steps.find(Work.Handle, Effect::Wait | Effect::Stop, ComesFirst) &&
           !Steps.findAnywhere(Effect::Fork, [&](const Step &Fork) {
             return Start.canLeadTo(Fork) && Fork.canLeadTo(Exit);
           });
  });
}

static Verdict judgeWork(const SubjectModel &Program, const Resource &Work,
                         bool Returns) {
  const Traces &Steps = Program.steps();
  const Effect Ends = Effect::Wait | Effect::Stop;
  const Step *Joined =
      Steps.find(Work.Handle, Ends, [](const Step &S) { return S.In->AtExit; });
  DeadGlobal Found;
  Found.Late = Joined ? &deathAround(*Joined) : nullptr;
  Found.Use = Work.findInBody(
      [&](const Step &S) {
        Found.Destruction = S.isGuessed() ? nullptr : deathOfUsed(Program, S);
        return Found.Destruction &&
               (!Joined ||
                surelyDiesFirst(Program, *Found.Destruction, *Found.Late));
      },
      /*WithPosted=*/true);
  if (!Found.Use)
    return Excuse::Harmless;

  const EndAnalysis End(Program, Work);
  const Step *InTime = Steps.find(Work.Handle, Ends,
                                  [](const Step &S) { return !S.In->AtExit; });
  if (!Returns || InTime || (!Joined && End.isAwaited())) {
    Found.Exit = findExitUnder(Program, Work);
    if (!Found.Exit || (End.isAwaited() && End.waits().empty()))
      return Proof{InTime};
  }
  return unlessInDoubt(End.detach() ? std::nullopt : End.doubt(), Found);
}

/// One fault for each global that a later destructor uses.
static void auditDestructors(const SubjectModel &Program, Ledger &Book) {
  PlaceSet Faulty;
  for (const Step &S : Program.last().Steps) {
    const Step *Death = S.In->AtExit && !S.In->isDeferred() && !S.isGuessed()
                            ? deathOfUsed(Program, S)
                            : nullptr;
    if (Death && Death->Index < S.Index && !Faulty.contains(Death->where()) &&
        S.guards().empty() &&
        surelyDiesFirst(Program, *Death, deathAround(S))) {
      Faulty.insert(Death->where());
      Book.add(Obligation::Outlived, Death,
               DeadGlobal{Death, &S, nullptr, &deathAround(S)});
    }
  }
}

void auditTeardown(const SubjectModel &Program, bool Returns, Ledger &Book) {
  for (const Resource &Work : Program.resources()) {
    if (Work.canBeJoined() && !Book.hasFault(Work) &&
        !Work.start().isGuessed() && !Work.start().In->AtExit &&
        !isNeverStarted(Program, Work) && recurs(Program, Work))
      Book.add(Obligation::Outlived, Work, judgeWork(Program, Work, Returns));
  }
  if (Returns)
    auditDestructors(Program, Book);
}

} // namespace lifecycle
