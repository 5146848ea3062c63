#include "checks/ShutdownOrderCheck.h"
#include "fix/Fixes.h"
#include "relations/Dependants.h"
#include "relations/Exclusion.h"
#include "relations/Identity.h"
#include "relations/NamedCloses.h"

namespace lifecycle {

/// After an erase only element accesses count, as size() is still valid.
static const Step *findUseOfEnded(const Task &User, const Step &End) {
  return erasesElements(End) ? User.findElementAccess(*End.where())
                             : User.Uses.lookup(End.where());
}

/// The objects that the task uses, and that the shutdown ends before it has
/// joined the task.
static std::vector<std::pair<EarlyEnd, Answer>>
findEndsUnder(const Task &User) {
  const RootModel &Model = User.Model;
  std::vector<std::pair<EarlyEnd, Answer>> Found;
  for (const AccessPath *Used : llvm::make_first_range(User.Uses)) {
    for (const Step *End : findEnds(Model, Used)) {
      const Step *Join = findOverdue(Model, *End, User.Joins, User.Work.Starts);
      if (!Join || isReplacedBefore(Model, *End, *Join) ||
          isExpectedBy(User, *End))
        continue;
      const Step &Whole = outermostEnd(Model, *End);
      const Step *Use = findUseOfEnded(User, Whole);
      if (!Use || mayEndOtherObject(Model, Whole) ||
          isReplacedBefore(Model, Whole, *Join))
        continue;
      if (const Answer Runs = User.mayRunDuring(*End);
          !Runs.isNo() && !isExcludedFrom(User, *End))
        Found.push_back({{EarlyEnd::UnderTask, &Whole, Use, Join}, Runs});
    }
  }
  return Found;
}

/// Adds one entry for each member, but only one for all the members that are
/// destroyed implicitly, since a single edit moves the join before them.
static void judgeOrder(const Task &User, ResultTable &Results) {
  const Resource &Work = User.Work;
  // A service may keep its work in a local of a helper of main.
  const bool IsInHelper =
      User.Model.OrderlyRun && Work.Handle->origin() == AccessPath::Variable;
  const bool IsKept = IsInHelper || (Work.Handle->inRoot() &&
                                     !isSelfContained(User.Model, Work));
  const bool IsJudged = !User.Joins.empty() && IsKept && !Work.Handle->Shared &&
                        !isNeverStarted(User.Model, Work);
  auto Ends = IsJudged ? findEndsUnder(User) : decltype(findEndsUnder(User))();
  if (Ends.empty() && Work.canBeJoined())
    Results.add(Obligation::Ordered, Work,
                Proof{IsJudged ? User.Joins.front() : nullptr});
  // Sort definite faults first, so that a doubtful one does not hide them.
  const auto Rank = [&](const std::pair<EarlyEnd, Answer> &Next) {
    const Step &End = *Next.first.End;
    return std::tuple(!Next.second.isYes(), followsShutdown(User.Model, End),
                      phaseOf(End), End.Index, End.Owner->At);
  };
  llvm::sort(Ends,
             [&](const auto &A, const auto &B) { return Rank(A) < Rank(B); });
  AccessPathSet Members;
  for (const auto &[Early, Runs] : Ends) {
    const bool Follows =
        !Members.empty() &&
        (Early.End->In->Implicit || followsShutdown(User.Model, *Early.End));
    if (Members.insert(Early.End->where()->topMember()) && !Follows)
      Results.add(Obligation::Ordered, Work,
                  unlessInDoubt(Runs.doubt(), Early));
  }
}

/// In a class that uses the phases, the step that ends \p R in the wrong one:
/// work in the last, or a client before it.
static const Step *findEndInWrongPhase(const RootModel &Model,
                                       const Resource &R) {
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

void findEarlyEnds(const RootModel &Model, const std::deque<Task> &Tasks,
                   ResultTable &Results) {
  if (!reachesShutdown(Model))
    return;
  for (const Task &Next : Tasks)
    judgeOrder(Next, Results);
  for (const EarlyEnd &Early : findEndsBeforeDependants(Model))
    Results.add(Obligation::Ordered, Early.End, Early);
  // An early close is also in the wrong phase, but is reported only once.
  if (!Model.Index.Options.Strict || !Results.faults<EarlyEnd>().empty())
    return;
  for (const Resource &R : Model.resources())
    if (R.isWorkOrClient() && !excuseFromEnding(Model, R))
      if (const Step *End = findEndInWrongPhase(Model, R))
        Results.add(Obligation::Ordered, R, WrongPhase{End});
}

static std::string whatEnds(const Step &End) {
  if (erasesElements(End))
    return quoted(End.where()) + " loses its elements";
  if (isReleasedAndCleared(End))
    return quoted(End.where()) + " is released";
  const bool Closes = End.does(Effect::Close) && !End.isByDestructor();
  return quoted(End.where()) + (Closes ? " is closed" : " is destroyed");
}

/// The advice for the note at the step that comes too late.
static std::string cure(const EarlyEnd &Early) {
  const AccessPath *Ended = Early.End->where();
  if (Ended->Via.Kind == Selector::DerivedPart)
    return "end it in the derived class's destructor";
  if (erasesElements(*Early.End))
    return "change " + quoted(Ended) + " after it";
  if (!Early.End->In->Implicit)
    return (Early.End->does(Effect::Close) ? "close " : "destroy ") +
           quoted(Ended) + " after it";
  return Early.Late->In->Implicit
             ? "declare " + quoted(Ended->topMember()) + " before it"
             : "do that in the destructor of the class that holds " +
                   quoted(Ended->topMember());
}

static StringRef shapeOfEndUnderTask(const Step &End) {
  if (End.where()->Via.Kind == Selector::DerivedPart)
    return "derived-object-under-task";
  if (End.In->Implicit)
    return "member-under-task";
  if (erasesElements(End))
    return "erase-under-task";
  return End.does(Effect::Close) ? "close-under-task" : "free-under-task";
}

/// The destructor that joins too late, if \p Early is the implicit end of a
/// member. All the subclasses of one base share it.
static Location findLateDestructor(const EarlyEnd &Early) {
  for (const Scope *In = Early.Late->In; In && Early.End->In->Implicit;
       In = In->Parent)
    if (const Function *Called = In->Of->Called;
        Called && Called->Name.take_front() == "~" && !In->Implicit)
      return Called->At;
  return {};
}

static void reportEarlyEnd(const RootModel &Model, const EarlyEnd &Early,
                           const Resource &Work, Reporter &Out) {
  const std::string Name = quoted(handleAsNamed(Work));
  const bool Joined = Early.Late->does(Effect::Wait);
  Finding &Found = Out.report(Early.End->site(),
                              whatEnds(*Early.End) + " while " +
                                  describe(Work) + " may still be using it",
                              Work.start(), Early.End->What->At);
  Out.happensIn(*Early.End->Owner);
  Out.isRemovedAt(findLateDestructor(Early));
  if (followsShutdown(Model, *Early.End))
    Found.WhyPedantic = "the socket has been shut down, so only a reuse of its "
                        "number could do harm";
  Found.Shape = shapeOfEndUnderTask(*Early.End);
  Found.Member = Early.End->where()->topMember()->name();
  Found
      .note(Early.Use->site(),
            Name + " uses " + quoted(Early.End->where()) + " here")
      .note(Early.Late->site(),
            Name + (Joined ? " is " + joinedOrAwaited(Work) : " is stopped") +
                " only here; " + cure(Early))
      .Edits = reorder(Model, Early, &Work, Out.TextOf);
  if (Found.Edits.empty())
    Found.Edits = stopBeforeTeardown(Model, Early, Work, Out.TextOf);
  if (Found.Edits.empty())
    Found.Edits = waitBeforeMembers(Model, Early, Work, Out.TextOf);
}

static void reportEarlyLibraryEnd(const RootModel &Model, const EarlyEnd &Early,
                                  Reporter &Out) {
  const std::string Dependant =
      Early.Late->What->Resource->Name + " " + quoted(Early.Late->where());
  Finding &Found = Out.report(Early.End->site(),
                              whatEnds(*Early.End) + " before " + Dependant +
                                  ", which depends on it",
                              *Early.End, Early.End->What->At);
  Found.Shape = "dependent-library-object";
  Found.note(Early.Late->site(), Dependant + " ends only here; " + cure(Early))
      .Edits = reorder(Model, Early, nullptr, Out.TextOf);
}

static void reportLaterCall(const EarlyEnd &Early, Reporter &Out) {
  const std::string Ended = quoted(Early.End->where());
  Finding &Found =
      Out.report(Early.End->site(),
                 Ended + " is shut down before the last use of its " +
                     Early.Late->What->Resource->Name,
                 *Early.End, Early.End->What->At);
  Found.Shape = "call-after-library-shutdown";
  Found.note(Early.Late->What->At,
             "this call then fails; make it before " + Ended + " is shut down");
}

static void reportDeadSibling(const EarlyEnd &Early, Reporter &Out) {
  const std::string User = quoted(Early.Late->where());
  Finding &Found = Out.report(Early.End->site(),
                              whatEnds(*Early.End) + " before " + User +
                                  ", whose destructor uses it",
                              *Early.End, Early.End->What->At);
  Found.Shape = "member-before-sibling";
  Found.note(Early.Use->What->At, "it is used here")
      .note(Early.Late->site(),
            User + " is destroyed only here; " + cure(Early));
}

static void reportFreeWhileClosing(const EarlyEnd &Early, Reporter &Out) {
  Finding &Found =
      Out.report(Early.End->site(),
                 quoted(Early.Late->where()) +
                     " is freed while its loop is still closing it",
                 *Early.End, Early.End->What->At);
  Found.Shape = "free-while-closing";
  Found.note(Early.Late->site(),
             "the close ends only when the loop next runs; free the memory in "
             "the close callback");
}

static void reportWrongPhase(const RootModel &Model, const Step &End,
                             const Resource &R, Reporter &Out) {
  Out.report(End.site(),
             describe(R) + " ends in " + describe(*End.Owner) + "; " +
                 (R.Type->isWork() ? "work must end before '"
                                   : "clients close in '") +
                 Model.Index.Libraries.words().StopPhases.back() + "'",
             R.start(), End.What->At)
      .note(R.start().site(), "it is started here")
      .Shape = "wrong-phase";
}

void checkShutdownOrder(const RootModel &Model, const ResultTable &Results,
                        Reporter &Out) {
  for (const auto &[Owed, Early] : Results.faults<EarlyEnd>()) {
    switch (Early.Kind) {
    case EarlyEnd::UnderTask:
      reportEarlyEnd(Model, Early, *Owed.Of, Out);
      break;
    case EarlyEnd::BeforeDependentObject:
      reportEarlyLibraryEnd(Model, Early, Out);
      break;
    case EarlyEnd::BeforeSibling:
      reportDeadSibling(Early, Out);
      break;
    case EarlyEnd::BeforeLaterCall:
      reportLaterCall(Early, Out);
      break;
    case EarlyEnd::WhileClosing:
      reportFreeWhileClosing(Early, Out);
      break;
    }
  }
  for (const Entry &Next : Results.entries())
    if (Next.Owes == Obligation::Ordered && Next.Of)
      Out.noteOwner(Next.Of->start(),
                    std::holds_alternative<Proof>(Next.Outcome)
                        ? std::get<Proof>(Next.Outcome).By
                        : nullptr);
  for (const auto &[Owed, Fault] : Results.faults<WrongPhase>())
    reportWrongPhase(Model, *Fault.End, *Owed.Of, Out);
}

} // namespace lifecycle
