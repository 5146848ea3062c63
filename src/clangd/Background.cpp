#include "clangd/Background.h"

#include "runner/JobLimit.h"
#include "runner/parse/IncludeScan.h"
#include "runner/project/Database.h"
#include "support/Threads.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"
#include <sys/resource.h>

namespace lifecycle {

/// Wait for a pause in typing, since further edits would make the run stale.
constexpr std::chrono::milliseconds Pause{250};
constexpr int Niceness = 10;

Background::~Background() {
  {
    const std::lock_guard Hold(Guard);
    IsStopping = true;
  }
  Changed.notify_one();
  Worker.join();
}

void Background::request(const std::string &Project, Drafts Unsaved) {
  const std::lock_guard Hold(Guard);
  Requested[Project] = std::move(Unsaved);
  LastRequest = std::chrono::steady_clock::now();
  Changed.notify_one();
}

bool Background::isBehind() {
  const std::lock_guard Hold(Guard);
  return !Requested.empty();
}

/// A project's first run is never cancelled. A restart would parse the shared
/// headers again, and continuous typing might keep it from ever finishing.
bool Background::isOutdated(const std::string &Project) {
  const std::lock_guard Hold(Guard);
  return IsStopping || (Requested.contains(Project) && Known.contains(Project));
}

/// clangd's own parse covers a one-file project completely, and is faster.
static bool isOneFile(const std::string &Project) {
  const std::optional<Database> Commands =
      llvm::expectedToOptional(Database::open(Project));
  const std::vector<Job> Jobs =
      Commands ? Commands->jobs() : std::vector<Job>();
  return Jobs.size() == 1 &&
         scanIncludes(Jobs.front(), Workspace()).StandsAlone;
}

void Background::judge(const std::string &Project, Drafts Unsaved) {
  Client.progressed("judging", 0);
  if (isOneFile(Project))
    return Client.judged(Project, {});

  Request Asked;
  Asked.DatabasePath = Project;
  Asked.Threads =
      affordableJobs(llvm::hardware_concurrency().compute_thread_count());
  Asked.Observer = [&](size_t Begun, size_t Total, llvm::StringRef File) {
    Client.progressed(llvm::sys::path::filename(File),
                      100 * (Begun - 1) / Total);
    return !isOutdated(Project);
  };
  llvm::Expected<ProjectVerdict> Verdict =
      judgeProject(Asked, std::move(Unsaved));
  if (isOutdated(Project))
    return llvm::consumeError(Verdict.takeError());
  Known.insert(Project);
  // Avoid llvm::errs(), because clangd's threads write to it.
  if (!Verdict)
    std::fprintf(stderr, "lifecycle-clangd: only open files are judged: %s\n",
                 llvm::toString(Verdict.takeError()).c_str());
  Client.judged(Project, Verdict ? std::move(*Verdict) : ProjectVerdict());
}

void Background::work() {
  // On Linux this applies to this thread and to the threads that it starts.
  setpriority(PRIO_PROCESS, 0, Niceness);
  std::unique_lock Hold(Guard);
  while (!IsStopping) {
    if (Requested.empty()) {
      Changed.wait(Hold);
    } else if (std::chrono::steady_clock::now() < LastRequest + Pause) {
      Changed.wait_until(Hold, LastRequest + Pause);
    } else {
      auto Next = Requested.extract(Requested.begin());
      Hold.unlock();
      onLargeStack([&] { judge(Next.key(), std::move(Next.mapped())); });
      Client.rested();
      Hold.lock();
    }
  }
}

} // namespace lifecycle
