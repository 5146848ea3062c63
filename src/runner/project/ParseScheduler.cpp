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

/// Fewer files than this do not earn back the cost of a preamble.
constexpr size_t SmallestGroup = 2;

namespace {

/// Sources with the same flags and hints.
struct Group {
  bool shares() const {
    // C's headers cost too little to share.
    return Members.size() >= SmallestGroup && !isC(Members.front()->Work);
  }

  std::vector<Source *> Members;
  std::vector<Includes> Scanned = {};
  Tier Lowest = {};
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
  void plan(Group &Of);
  void build(const Group &Of, const Tier &Planned,
             const std::shared_ptr<Preamble> &Below);
  void addMembers(const Group &Of, const Tier &Planned,
                  const std::shared_ptr<Preamble> &Shared, bool WithAbove);
  void parseAndStore(Source &Next, Preamble *Shared);

  const Workspace &Project;
  Cache *Store;
  const ParseObserver &Observer;
  Agenda Tasks;
  std::mutex Guard;
  size_t Begun = 0;
  size_t Total = 0;
  std::atomic<bool> IsCancelled = false;
  std::string Unstored;
};

} // namespace

/// Only the cache needs to know which installed headers a source reads.
static void forgetInstalledHeaders(ParsedUnit &Parsed) {
  std::erase_if(Parsed.Inputs, [](const auto &Input) {
    return isInstalledHeader(Input.first);
  });
}

void ParseScheduler::parseAndStore(Source &Next, Preamble *Shared) {
  std::unique_lock Hold(Guard);
  IsCancelled =
      IsCancelled || (Observer && !Observer(++Begun, Total, Next.Work.File));
  Hold.unlock();
  if (IsCancelled) {
    Next.Parsed.Errors = "error: the run was cancelled\n";
    return;
  }
  Next.Parsed = parse(Next.Work, Next.hints(), Project, Shared);
  if (Store && Next.Parsed.Errors.empty()) {
    if (llvm::Error Problem =
            Store->store(Next.Work, Next.hints(), Next.Parsed)) {
      Hold.lock();
      Unstored = llvm::toString(std::move(Problem));
    }
  }
  forgetInstalledHeaders(Next.Parsed);
}

void ParseScheduler::addMembers(const Group &Of, const Tier &Planned,
                                const std::shared_ptr<Preamble> &Shared,
                                bool WithAbove) {
  for (const size_t Index : llvm::reverse(Planned.Members))
    Tasks.add([this, Member = Of.Members[Index], Shared] {
      parseAndStore(*Member, Shared.get());
    });
  for (const Tier &Above : llvm::reverse(Planned.Above)) {
    if (WithAbove)
      addMembers(Of, Above, Shared, WithAbove);
    else
      Tasks.add([this, &Of, &Above, Shared] { build(Of, Above, Shared); });
  }
}

void ParseScheduler::build(const Group &Of, const Tier &Planned,
                           const std::shared_ptr<Preamble> &Below) {
  const bool IsLowest = &Planned == &Of.Lowest;
  const Continuation Headers{IsLowest ? Content::Libraries
                                      : Content::ProjectHeaders,
                             Planned.Prefix, Of.Members.front()->hints()};
  const std::shared_ptr<Preamble> Built =
      IsCancelled || !Below ? nullptr : Preamble::extend(Below, Headers);
  // What stands on headers that do not fit would not fit either.
  addMembers(Of, Planned, Built ? Built : Below,
             /*WithAbove=*/!Built && !IsLowest);
}

void ParseScheduler::plan(Group &Of) {
  Of.Lowest = planTiers(std::exchange(Of.Scanned, {}));
  const Source &First = *Of.Members.front();
  build(Of, Of.Lowest, Preamble::start(First.Work, First.hints(), Project));
}

static void scan(llvm::MutableArrayRef<Group> Groups, unsigned Threads) {
  std::vector<std::pair<const Job *, Includes *>> Wanted;
  for (Group &Next : Groups) {
    Next.Scanned.resize(Next.shares() ? Next.Members.size() : 0);
    for (size_t I = 0; I < Next.Scanned.size(); ++I)
      Wanted.emplace_back(&Next.Members[I]->Work, &Next.Scanned[I]);
  }
  forEachInParallel(Wanted.size(), Threads, [&](size_t I, unsigned) {
    *Wanted[I].second = scanIncludes(*Wanted[I].first);
  });
}

llvm::Error ParseScheduler::run(std::vector<Group> Groups, unsigned Threads) {
  // The largest comes first, and single files fill the gaps at the end.
  llvm::sort(Groups, [](const Group &A, const Group &B) {
    return A.Members.size() < B.Members.size();
  });
  scan(Groups, Threads);
  for (Group &Next : Groups) {
    Total += Next.Members.size();
    if (Next.shares())
      Tasks.add([this, &Next] { plan(Next); });
    else
      for (Source *Member : llvm::reverse(Next.Members))
        Tasks.add([this, Member] { parseAndStore(*Member, nullptr); });
  }
  Tasks.run(std::min<size_t>(Threads, Total));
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
          forgetInstalledHeaders(Next.Parsed);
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
