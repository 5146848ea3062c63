#include "driver/RootStatus.h"

#include "driver/Remedy.h"
#include "driver/Timeline.h"
#include "findings/Wording.h"
#include "relations/TaskBehaviour.h"
#include "llvm/ADT/MapVector.h"

namespace lifecycle {

using Entries = llvm::SmallVector<const Entry *, 4>;

StringRef nameOf(Standing Result) {
  static constexpr llvm::StringLiteral Names[] = {"clean", "undecided",
                                                  "faulty"};
  return Names[static_cast<size_t>(Result)];
}

StringRef verbOf(Moment::Form Kind) {
  static constexpr llvm::StringLiteral Verbs[] = {
      "starts",   "runs",      "is handled",  "stops",
      "is woken", "is joined", "is detached", "closes"};
  static_assert(std::size(Verbs) == Moment::Closes + 1);
  return Verbs[Kind];
}

static StringRef describeBreach(Obligation Owes) {
  switch (Owes) {
  case Obligation::Ended:
    return "the shutdown does not end it";
  case Obligation::Joined:
    return "nothing waits for it";
  case Obligation::Ordered:
    return "something that it needs ends before it";
  case Obligation::AbleToFinish:
    return "the wait for it may never return";
  case Obligation::EndedOnEveryPath:
    return "a path skips its end";
  case Obligation::Valid:
    return "it gets a call that its state forbids";
  case Obligation::Anchored:
    return "it can run after what it points to is gone";
  case Obligation::Hooked:
    return "SIGTERM does not lead to an orderly end";
  case Obligation::Outlived:
    return "a global that it uses is destroyed first";
  case Obligation::SignalSafe:
    return "it does what a signal handler must not";
  }
  llvm_unreachable("unknown obligation");
}

static void addQuestion(Question New, ResourceStatus &To) {
  To.Result = std::max(To.Result, Standing::Undecided);
  if (llvm::none_of(To.Questions, [&](const Question &Old) {
        return Old.At == New.At && Old.Text == New.Text;
      }))
    To.Questions.push_back(std::move(New));
}

static void addVerdicts(const Entries &Owed, ResourceStatus &To) {
  const auto Find = [&](Obligation Owes) -> const Entry * {
    const auto *Found =
        llvm::find_if(Owed, [&](const Entry *E) { return E->Owes == Owes; });
    return Found == Owed.end() ? nullptr : *Found;
  };
  const Entry *Ended = Find(Obligation::Ended);
  const bool EndIsInDoubt =
      Ended && std::holds_alternative<Doubt>(Ended->Outcome);
  for (const Entry *Next : Owed) {
    if (const auto *Unsure = std::get_if<Doubt>(&Next->Outcome))
      addQuestion(askAbout(*Next, *Unsure, EndIsInDoubt), To);
    if (isFault(Next->Outcome))
      addOnce(To.Remarks, describeBreach(Next->Owes).str());
    if (Next->Owes == Obligation::Ended || Next->Owes == Obligation::Joined)
      To.IsOwed |= !isSomeoneElses(Next->Outcome);
  }

  const Entry *Main = Ended ? Ended : Find(Obligation::Hooked);
  const auto *Why = Main ? std::get_if<Excuse>(&Main->Outcome) : nullptr;
  const bool Defers = Why && *Why == Excuse::OtherFault;
  // If there is no Joined entry, the other fault is a hang that this one
  // causes.
  if (Defers && !Find(Obligation::Joined) && To.Remarks.empty())
    To.Remarks.push_back(describeBreach(Obligation::Ended).str());
  if (!To.Remarks.empty())
    To.Result = Standing::Faulty;
  else if (Why && !Defers && To.Result == Standing::Clean)
    To.Remarks.push_back(describe(*Why).str());
  To.IsOwed |= To.Result != Standing::Clean;
}

/// The first assumption that one of \p Owed rests on makes \p R undecided.
static void addAssumption(const Resource &R, const Entries &Owed,
                          ResourceStatus &To) {
  for (const Entry *Next : Owed) {
    const auto *Found = std::get_if<Proof>(&Next->Outcome);
    if (!Found || !Found->RestsOn)
      continue;
    const AssumptionWording Words = wordingOf(*Found->RestsOn);
    const Location At = Found->By ? Found->By->What->At : R.start().site();
    To.Remarks.clear();
    return addQuestion({At, Words.Claim.str(), Words.Remedy.str(), ""}, To);
  }
}

static ResourceStatus statusAt(ResourceStatus::Form Kind, std::string Name,
                               const Step &Origin, const AccessPath *Handle) {
  ResourceStatus New;
  New.Kind = Kind;
  New.Name = std::move(Name);
  New.Start = Origin.What->At;
  New.At = Origin.site();
  if (Handle) {
    New.Part = Handle->topMember()->name();
    New.Depth = Handle->Depth;
  }
  return New;
}

static ResourceStatus statusOf(const RootModel &Model, const Resource &R) {
  const ResourceStatus::Form Kind = !R.Type->isWork()  ? ResourceStatus::Client
                                    : R.hasOwnThread() ? ResourceStatus::Thread
                                                       : ResourceStatus::Work;
  ResourceStatus New = statusAt(Kind, describe(R), R.start(), R.Handle);
  if (const Function *Entry = findUsersEntry(Model, R))
    New.UsersEntry = Entry->At;
  return New;
}

/// For an entry about something other than a resource.
static ResourceStatus statusOf(const Entry &Owed,
                               const AnalysisRoot &Analyzed) {
  if (Owed.Owes == Obligation::SignalSafe)
    return statusAt(ResourceStatus::Other, "signal handler", *Owed.Origin,
                    nullptr);
  if (Owed.Origin)
    return statusAt(ResourceStatus::Other,
                    "part " + quoted(Owed.Origin->where()), *Owed.Origin,
                    Owed.Origin->where());
  ResourceStatus New;
  New.Kind = ResourceStatus::Signal;
  New.Name = "SIGTERM";
  New.Start = New.At = Analyzed.At;
  return New;
}

static ResourceStatus statusOfDeepCode(const AnalysisRoot &Analyzed,
                                       Location TooDeep) {
  ResourceStatus New;
  New.Name = "the code below its deepest calls";
  New.Start = New.At = Analyzed.At;
  New.IsOwed = true;
  addQuestion({TooDeep, "what only those calls start is not checked",
               "make the chain of calls shorter", ""},
              New);
  return New;
}

static std::vector<std::string> holdersOf(const RootModel &Model,
                                          const AccessPath &Handle) {
  const ProgramIndex &Index = Model.Index;
  std::vector<std::string> Names;
  const auto AddWithBases = [&](const Type *T) {
    if (const Class *C = Index.Facts.classOf(T, Model.Analyzed.home()))
      Index.anyInHierarchy(*C, [&](const Class &Part) {
        addOnce(Names, Part.Self->Name.str());
        return false;
      });
  };
  for (const AccessPath *P = Handle.Parent; P; P = P->Parent) {
    llvm::for_each(P->Constructed, AddWithBases);
    for (const Type *T = P->Declared; T; T = Index.Libraries.content(T))
      AddWithBases(T);
  }
  return Names;
}

RootStatus computeStatus(const RootModel &Model, const ResultTable &Results) {
  const AnalysisRoot &Analyzed = Model.Analyzed;
  llvm::DenseMap<const Resource *, Entries> OfResource;
  llvm::MapVector<const Step *, Entries> OfOthers;
  for (const Entry &Next : Results.entries())
    (Next.Of ? OfResource[Next.Of] : OfOthers[Next.Origin]).push_back(&Next);

  RootStatus Made{Analyzed.Name.str(), Analyzed.At, Analyzed.Kind, {}};
  const Timeline Times(Model);
  const bool LacksHook = !Results.faults<MissingHook>().empty();
  for (const auto &[Origin, Owed] : OfOthers) {
    ResourceStatus New = statusOf(*Owed.front(), Analyzed);
    addVerdicts(Owed, New);
    if (!Origin)
      New.Moments = Times.ofSignal(Owed.front()->Outcome);
    // A clean part is omitted, because the resources in it are listed anyway.
    if (!Origin || New.Result != Standing::Clean)
      Made.Resources.push_back(std::move(New));
  }
  for (const Resource &R : Model.resources()) {
    ResourceStatus New = statusOf(Model, R);
    addVerdicts(OfResource[&R], New);
    if (New.IsOwed && New.Result == Standing::Clean)
      addAssumption(R, OfResource[&R], New);
    New.IsCutOff = LacksHook && R.isWorkOrClient();
    New.Holders = holdersOf(Model, *R.Handle);
    New.Moments = Times.ofResource(R, OfResource[&R]);
    const bool HasLane =
        R.isWorkOrClient() && Analyzed.Kind != Owner::Installer;
    if (HasLane || New.Result != Standing::Clean)
      Made.Resources.push_back(std::move(New));
  }
  for (const Step *Run : Times.loopRuns()) {
    const std::string Name =
        Run->where()->name().empty() ? "" : " " + quoted(Run->where());
    Made.Resources.push_back(statusAt(ResourceStatus::Loop,
                                      Run->What->Resource->Name + Name, *Run,
                                      Run->where()));
    Made.Resources.back().Moments = Times.ofLoop(*Run);
  }
  if (const auto Bounds = Model.boundsMet(); Bounds.contains(Bound::CallDepth))
    Made.Resources.push_back(
        statusOfDeepCode(Analyzed, Bounds.at(Bound::CallDepth)));
  return Made;
}

} // namespace lifecycle
