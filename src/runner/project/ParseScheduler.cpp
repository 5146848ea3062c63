#include "runner/project/ParseScheduler.h"
#include "extract/Extract.h"
#include "runner/parse/Preamble.h"
#include "runner/parse/PreamblePlan.h"
#include "runner/project/Flags.h"
#include "support/Agenda.h"
#include "support/Failure.h"
#include "support/Threads.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

/// A preamble is not worth its cost for fewer files than this.
constexpr size_t SmallestGroup = 2;
/// Sources that do not fit the common preamble's include order often agree with
/// each other, so they get preambles of their own in further rounds.
constexpr unsigned RoundsOfSharing = 3;

namespace {

/// Sources with the same flags and hints.
struct Group {
  bool shares() const {
    // C headers are too cheap to parse for sharing to pay off.
    return Members.size() >= SmallestGroup && !isC(Members.front()->Work);
  }

  std::vector<Source *> Members;
  /// The paths of library headers that are left for the project's own code to
  /// include, where it wants them.
  std::vector<std::string> Avoided = {};
  std::vector<Includes> Scanned = {};
  Tier Lowest = {};
  /// The members that did not fit any of the group's preambles.
  std::vector<Source *> Misfits = {};
  /// The paths of the library headers that were the cause of that.
  std::vector<std::string> UnfitHeaders = {};
};

/// A tier's sources are parsed before the next tier is built, so that few are
/// in memory at once.
class ParseScheduler {
public:
  ParseScheduler(const Workspace &Project, Cache *Store,
                 const ParseObserver &Observer)
      : Project(Project), Store(Store), Observer(Observer) {}

  llvm::Error run(std::vector<Group> Groups, unsigned Threads);

private:
  void runRound(llvm::MutableArrayRef<Group> Groups, unsigned Threads);
  void plan(Group &Of);
  void build(Group &Of, const Tier &Planned,
             const std::shared_ptr<Preamble> &Below);
  void addMembers(Group &Of, const Tier &Planned,
                  const std::shared_ptr<Preamble> &Shared, bool WithAbove);
  bool begin(const Source &Next);
  void parseAndStore(Group &Of, Source &Next, Preamble *Shared);

  const Workspace &Project;
  Cache *Store;
  const ParseObserver &Observer;
  Agenda Tasks;
  std::mutex Guard;
  unsigned Round = 1;
  size_t Begun = 0;
  size_t Total = 0;
  std::atomic<bool> IsCancelled = false;
  std::string Unstored;
};

} // namespace

/// Only the cache needs to know which installed headers a source reads, and
/// where it looked for headers in vain.
static void forgetCacheDependencies(ParsedUnit &Parsed) {
  Parsed.Absent = std::vector<std::string>();
  std::erase_if(Parsed.Inputs, [](const auto &Input) {
    return isInstalledHeader(Input.first);
  });
}

/// False if the run has been cancelled.
bool ParseScheduler::begin(const Source &Next) {
  const std::lock_guard Hold(Guard);
  if (Observer && Round == 1 && !IsCancelled)
    IsCancelled = !Observer(++Begun, Total, Next.Work.File);
  return !IsCancelled;
}

void ParseScheduler::parseAndStore(Group &Of, Source &Next, Preamble *Shared) {
  if (!begin(Next)) {
    Next.Parsed.Errors = "error: the run was cancelled\n";
    return;
  }
  std::vector<std::string> UnfitHeaders;
  std::optional<ParsedUnit> Parsed =
      parseShared(Next.Work, Next.hints(), Project, Shared, UnfitHeaders);
  if (!Parsed && Shared && Round < RoundsOfSharing) {
    const std::lock_guard Hold(Guard);
    Of.Misfits.push_back(&Next);
    llvm::append_range(Of.UnfitHeaders, UnfitHeaders);
    return;
  }
  Next.Parsed = Parsed ? std::move(*Parsed)
                       : parseAlone(Next.Work, Next.hints(), Project);
  // Any other failure may come from the machine, such as a lack of memory.
  if (Store &&
      (Next.Parsed.Errors.empty() || Next.Parsed.FailsForLackOfHeader)) {
    if (llvm::Error Problem =
            Store->store(Next.Work, Next.hints(), Next.Parsed)) {
      const std::lock_guard Hold(Guard);
      Unstored = llvm::toString(std::move(Problem));
    }
  }
  forgetCacheDependencies(Next.Parsed);
}

void ParseScheduler::addMembers(Group &Of, const Tier &Planned,
                                const std::shared_ptr<Preamble> &Shared,
                                bool WithAbove) {
  for (const size_t Index : llvm::reverse(Planned.Members))
    Tasks.add([this, &Of, Member = Of.Members[Index], Shared] {
      parseAndStore(Of, *Member, Shared.get());
    });
  for (const Tier &Above : llvm::reverse(Planned.Above)) {
    if (WithAbove)
      addMembers(Of, Above, Shared, WithAbove);
    else
      Tasks.add([this, &Of, &Above, Shared] { build(Of, Above, Shared); });
  }
}

void ParseScheduler::build(Group &Of, const Tier &Planned,
                           const std::shared_ptr<Preamble> &Below) {
  const bool IsLowest = &Planned == &Of.Lowest;
  const Continuation Headers{/*IsSource=*/false, Planned.Prefix,
                             Of.Members.front()->hints()};
  const std::shared_ptr<Preamble> Built =
      IsCancelled || !Below || !Below->paysOff()
          ? nullptr
          : Preamble::extend(Below, Headers);
  // If these headers did not parse, the tiers above would fail too.
  addMembers(Of, Planned, Built ? Built : Below,
             /*WithAbove=*/!Built && !IsLowest);
}

void ParseScheduler::plan(Group &Of) {
  // The last round drops rarely used libraries, the likeliest cause of misfits.
  const size_t LeastUsers =
      Round < RoundsOfSharing ? SmallestGroup : Of.Members.size() / 2 + 1;
  for (Includes &Next : Of.Scanned)
    std::erase_if(Next.OfLibraries, [&](const std::string &Name) {
      return llvm::any_of(Of.Avoided, [&](const std::string &Path) {
        return Path.ends_with("/" + Name);
      });
    });
  Of.Lowest = planTiers(std::exchange(Of.Scanned, {}), LeastUsers);
  const Source &First = *Of.Members.front();
  build(Of, Of.Lowest, Preamble::start(First.Work, First.hints(), Project));
}

static void scan(llvm::MutableArrayRef<Group> Groups, const Workspace &Project,
                 unsigned Threads) {
  std::vector<std::pair<const Job *, Includes *>> Wanted;
  for (Group &Next : Groups) {
    Next.Scanned.resize(Next.shares() ? Next.Members.size() : 0);
    for (size_t I = 0; I < Next.Scanned.size(); ++I)
      Wanted.emplace_back(&Next.Members[I]->Work, &Next.Scanned[I]);
  }
  forEachInParallel(Wanted.size(), Threads, [&](size_t I, unsigned) {
    *Wanted[I].second = scanIncludes(*Wanted[I].first, Project);
  });
}

void ParseScheduler::runRound(llvm::MutableArrayRef<Group> Groups,
                              unsigned Threads) {
  // Tasks run newest first, so large groups start first and small ones last.
  llvm::sort(Groups, [](const Group &A, const Group &B) {
    return A.Members.size() < B.Members.size();
  });
  scan(Groups, Project, Threads);
  for (Group &Next : Groups) {
    if (Next.shares())
      Tasks.add([this, &Next] { plan(Next); });
    else
      for (Source *Member : llvm::reverse(Next.Members))
        Tasks.add(
            [this, &Next, Member] { parseAndStore(Next, *Member, nullptr); });
  }
  Tasks.run(std::min<size_t>(Threads, Total));
}

static Group regroupMisfits(Group Done, bool ForLastRound) {
  // Sort them, since their order depends on when the threads finished.
  llvm::sort(Done.Misfits, [](const Source *A, const Source *B) {
    return A->Work < B->Work;
  });
  // A few misfits get another order of the libraries, which often suits them.
  // Most of a group would get the same order again.
  if (ForLastRound || Done.Misfits.size() > Done.Members.size() / 2)
    llvm::append_range(Done.Avoided, Done.UnfitHeaders);
  return {std::move(Done.Misfits), std::move(Done.Avoided)};
}

llvm::Error ParseScheduler::run(std::vector<Group> Groups, unsigned Threads) {
  for (const Group &Next : Groups)
    Total += Next.Members.size();
  for (; !Groups.empty(); ++Round) {
    runRound(Groups, Threads);
    for (Group &Next : Groups)
      Next = regroupMisfits(std::move(Next), Round + 1 == RoundsOfSharing);
    std::erase_if(Groups, [](const Group &G) { return G.Members.empty(); });
  }
  return Unstored.empty() ? llvm::Error::success() : failure(Unstored);
}

llvm::Error gatherFacts(llvm::MutableArrayRef<Source> Sources,
                        const Workspace &Project, Cache *Store,
                        unsigned Threads, const ParseObserver &Observer) {
  forEachInParallel(
      Store ? Sources.size() : 0, Threads, [&](size_t I, unsigned) {
        Source &Next = Sources[I];
        if (std::optional<ParsedUnit> Found =
                Next.FromCache ? std::nullopt
                               : Store->load(Next.Work, Next.hints())) {
          Next.Parsed = std::move(*Found);
          Next.FromCache = true;
        }
      });

  std::vector<Group> Groups;
  std::map<std::pair<Job, const LibraryHints *>, size_t> ByFlags;
  for (Source &Next : Sources) {
    if (Next.FromCache)
      continue;
    const Job Flags{llvm::sys::path::extension(Next.Work.File).str(),
                    Next.Work.Directory, Next.Work.Flags};
    const auto [Entry, IsNew] =
        ByFlags.try_emplace({Flags, &Next.hints()}, Groups.size());
    if (IsNew)
      Groups.emplace_back();
    Groups[Entry->second].Members.push_back(&Next);
  }
  return ParseScheduler(Project, Store, Observer)
      .run(std::move(Groups), Threads);
}

} // namespace lifecycle
