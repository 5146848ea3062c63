#include "runner/Gather.h"
#include "extract/Extract.h"
#include "runner/Flags.h"
#include "runner/Preamble.h"
#include "support/Threads.h"
#include "llvm/Support/Path.h"

namespace lifecycle {
namespace {

/// Fewer files than this do not earn back the cost of a preamble.
constexpr size_t SmallestGroup = 3;

/// Sources with the same flags.
struct Group {
  std::vector<Source *> Members;
  std::shared_ptr<Preamble> Shared;
  size_t Begun = 0;
};

/// Parses a member or, without one, builds the group's preamble.
struct Task {
  Group *Of = nullptr;
  Source *Member = nullptr;
};

class ProgressLine {
public:
  explicit ProgressLine(size_t Total) : Total(Total) {}
  ~ProgressLine() {
    if (Shown != 0)
      llvm::errs() << ClearLine;
  }

  void advance(StringRef File) {
    if (llvm::errs().is_displayed())
      llvm::errs() << ClearLine << '[' << ++Shown << '/' << Total << "] "
                   << llvm::sys::path::filename(File).take_front(LongestName);
  }

private:
  static constexpr llvm::StringLiteral ClearLine = "\r\033[K";
  static constexpr size_t LongestName = 60;
  size_t Total;
  size_t Shown = 0;
};

} // namespace

/// Preambles are built a few groups ahead, so that no thread waits for one and
/// few are on disk at once.
static std::vector<Task> planTasks(std::deque<Group> &Groups,
                                   unsigned Threads) {
  std::vector<Group *> Large;
  std::vector<Task> Alone;
  for (Group &Next : Groups) {
    // C's library headers cost too little to share.
    if (Next.Members.size() >= SmallestGroup &&
        !isC(Next.Members.front()->Work))
      Large.push_back(&Next);
    else
      for (Source *Member : Next.Members)
        Alone.push_back({&Next, Member});
  }
  std::vector<Task> Plan;
  for (size_t I = 0; I < std::min<size_t>(Threads, Large.size()); ++I)
    Plan.push_back({Large[I]});
  llvm::append_range(Plan, Alone);
  for (size_t I = 0; I < Large.size(); ++I) {
    if (I + Threads < Large.size())
      Plan.push_back({Large[I + Threads]});
    for (Source *Member : Large[I]->Members)
      Plan.push_back({Large[I], Member});
  }
  return Plan;
}

/// Only the cache needs to know which installed headers a source reads.
static void forgetInstalledHeaders(ParsedUnit &Parsed) {
  std::erase_if(Parsed.Inputs, [](const auto &Input) {
    return isInstalledHeader(Input.first);
  });
}

llvm::Error gatherFacts(llvm::MutableArrayRef<Source> Sources,
                        const Workspace &Project, Cache *Store,
                        unsigned Threads) {
  forEachInParallel(Store ? Sources.size() : 0, Threads,
                    [&](size_t I, unsigned) {
                      Source &Next = Sources[I];
                      if (Next.FromCache)
                        return;
                      if (std::optional<ParsedUnit> Found =
                              Store->load(Next.Work, Next.hints())) {
                        Next.Parsed = std::move(*Found);
                        Next.FromCache = true;
                        forgetInstalledHeaders(Next.Parsed);
                      }
                    });

  std::deque<Group> Groups;
  std::map<Job, Group *> ByFlags;
  for (Source &Next : Sources) {
    if (Next.FromCache)
      continue;
    Group *&Home = ByFlags[{llvm::sys::path::extension(Next.Work.File).str(),
                            Next.Work.Directory, Next.Work.Flags}];
    Home = Home ? Home : &Groups.emplace_back();
    Home->Members.push_back(&Next);
  }

  const std::vector<Task> Plan = planTasks(Groups, Threads);
  ProgressLine Progress(
      llvm::count_if(Plan, [](const Task &T) { return T.Member; }));
  std::mutex Guard;
  llvm::Error Unstored = llvm::Error::success();
  forEachInParallel(Plan.size(), Threads, [&](size_t I, unsigned) {
    const auto [Of, Member] = Plan[I];
    if (!Member) {
      std::vector<const Job *> Jobs;
      for (const Source *Next : Of->Members)
        Jobs.push_back(&Next->Work);
      std::shared_ptr<Preamble> Built = Preamble::build(Jobs);
      const std::lock_guard Hold(Guard);
      Of->Shared = std::move(Built);
      return;
    }
    std::unique_lock Hold(Guard);
    Progress.advance(Member->Work.File);
    const std::shared_ptr<Preamble> Shared =
        ++Of->Begun == Of->Members.size() ? std::move(Of->Shared) : Of->Shared;
    Hold.unlock();
    Member->Parsed =
        parse(Member->Work, Member->hints(), Project,
              Shared && Shared->paysOff() ? Shared.get() : nullptr);
    llvm::Error Stored =
        Store && Member->Parsed.Errors.empty() &&
                !Member->readsAny(Project.Unsaved)
            ? Store->store(Member->Work, Member->hints(), Member->Parsed)
            : llvm::Error::success();
    forgetInstalledHeaders(Member->Parsed);
    Hold.lock();
    if (Unstored)
      llvm::consumeError(std::move(Stored));
    else
      Unstored = std::move(Stored);
  });
  return Unstored;
}

} // namespace lifecycle
