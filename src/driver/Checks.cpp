#include "driver/Checks.h"
#include "checks/DanglingCallbackCheck.h"
#include "checks/InvalidTransitionCheck.h"
#include "checks/MissingShutdownHookCheck.h"
#include "checks/MissingStopCheck.h"
#include "checks/MissingWaitCheck.h"
#include "checks/ShutdownHangCheck.h"
#include "checks/ShutdownOrderCheck.h"
#include "checks/SkippedCleanupCheck.h"
#include "checks/StaticTeardownCheck.h"
#include "checks/UnsafeSignalHandlerCheck.h"
#include "driver/ResultCache.h"
#include "driver/UnownedStarts.h"
#include "driver/Verdicts.h"
#include "findings/Selection.h"
#include "program/Roots.h"
#include "program/Sites.h"
#include "support/Threads.h"

namespace lifecycle {

llvm::ArrayRef<Check> allChecks() {
  static constexpr Check Checks[] = {
      {"lifecycle-missing-stop", checkMissingStop,
       "Work or a client is started and never ended",
       "A timer, thread, consumer or connection that no shutdown method ends "
       "outlives the shutdown, and may use an object that is gone.",
       "Stop the work, or close the client, in the class's shutdown method or "
       "destructor."},
      {"lifecycle-missing-wait", checkMissingWait,
       "Work is told to stop, or detached, and never awaited",
       "A stop request leaves the run in flight going, while what it uses is "
       "closed or destroyed.",
       "Join the thread, or wait for the task, after asking it to stop."},
      {"lifecycle-shutdown-order", checkShutdownOrder,
       "Something ends while work may still use it",
       "A client that is closed, or a member that is destroyed, before the "
       "work is awaited fails under the run in flight.",
       "Stop and await the work first. Declare a member that runs work after "
       "the members that it uses."},
      {"lifecycle-shutdown-hang", checkShutdownHang,
       "Shutdown waits for work that cannot end",
       "Work that is never told to stop, never woken, or shut out by a held "
       "mutex keeps the process alive until it is killed.",
       "Set the stop flag under the sleeper's mutex, wake the work, release "
       "the locks, and then wait."},
      {"lifecycle-missing-shutdown-hook", checkMissingShutdownHook,
       "SIGTERM does not lead to an orderly end",
       "Every deployment sends SIGTERM. Unhandled, it ends the service in the "
       "middle of its work, with no shutdown method run.",
       "Before the run begins, handle SIGTERM so that it leads to the shutdown "
       "methods."},
      {"lifecycle-static-teardown", checkStaticTeardown,
       "A global is destroyed at exit while something still uses it",
       "The return from main, or exit(), destroys the globals under the "
       "threads that still run, and in an order that no destructor can rely "
       "on.",
       "Stop and await the work before the exit, or never destroy the global."},
      {"lifecycle-unsafe-signal-handler", checkUnsafeSignalHandler,
       "A signal handler locks, waits or allocates",
       "The handler interrupts a thread that may hold the very lock that it "
       "needs, so the shutdown deadlocks or corrupts the heap.",
       "Only set a flag, write to a pipe or post a semaphore in the handler, "
       "and shut down outside it."},
      {"lifecycle-skipped-cleanup", checkSkippedCleanup,
       "One path leaves without the wait or the close",
       "An early return, a throw or a state guard passes the clean-up by, so "
       "work outlives its object or a connection stays open.",
       "Test the handle itself, or let a destructor do the clean-up."},
      {"lifecycle-invalid-transition", checkInvalidTransition,
       "A handle gets a call that its state forbids",
       "To join a thread that is not running, to overwrite one that is, or to "
       "close twice, ends the process or corrupts it.",
       "Test whether the handle is live, and reset it once it has ended."},
      {"lifecycle-dangling-callback", checkDanglingCallback,
       "A callback can run after the object that it points to is gone",
       "Its keeper outlives the object, and calls into freed memory.",
       "Let the callback hold a shared or weak pointer, or tie it to the "
       "object's life."},
  };
  return Checks;
}

namespace {

/// The results that one thread has computed so far.
struct Worker {
  explicit Worker(const ProgramIndex &Common) : Index(Common) {}

  const ProgramIndex Index;
  Contracts Terms{Index};
};

/// A root that has no valid cached result.
struct OpenRoot {
  const AnalysisRoot &Analyzed;
  RootResult &Given;
  std::vector<Lookup> Basis = {};
};

} // namespace

static RootResult judge(Worker &By, const AnalysisRoot &Analyzed,
                        const RunOptions &How, TextSource TextOf) {
  const auto LookUpText = [&](StringRef File) {
    LookupLog::note(Lookup::Text, 0, {}, File);
    return TextOf(File);
  };
  RootModel Model(By.Index, Analyzed);
  const Verdicts Found(Model, By.Terms);
  const ResultTable &Results = Found.Results;
  Reporter Out(LookUpText);
  for (const Check &Next : allChecks()) {
    Out.begin(Next.Name, Model);
    Next.Run(Model, Results, Out);
  }
  RootResult Into{Out.take(), {}};
  if (How.KeepStatuses)
    Into.Rest.Statuses = {computeStatus(Model, Results)};
  if (How.KeepResultLines) {
    Into.Rest.Entries = spellOut(Model, Results);
    for (const Task &Next : Found.Tasks)
      Into.Rest.Tasks.push_back(describeTask(Next));
  }
  if (Model.boundsMet().contains(Bound::CallDepth))
    Into.Rest.Warnings.push_back(
        {Analyzed.At,
         "'" + Analyzed.Name.str() +
             "' has calls too deep to follow; what only they start "
             "is not checked"});
  return Into;
}

static std::vector<RootResult> judgeAll(const ProgramIndex &Common,
                                        llvm::ArrayRef<AnalysisRoot> Roots,
                                        const RunOptions &How,
                                        TextSource TextOf) {
  std::optional<ResultCache> Cached;
  if (How.Known)
    Cached.emplace(Common, TextOf, std::move(*How.Known));
  std::vector<RootResult> RootResults(Roots.size());
  std::vector<OpenRoot> Open;
  for (size_t I = 0; I < Roots.size(); ++I) {
    if (auto Reused = Cached ? Cached->reuse(Roots[I]) : std::nullopt)
      RootResults[I] = std::move(*Reused);
    else
      Open.push_back({Roots[I], RootResults[I]});
  }

  std::deque<Worker> Workers;
  while (Workers.size() < std::min<size_t>(How.Threads, Open.size()))
    Workers.emplace_back(Common);
  forEachInParallel(Open.size(), How.Threads, [&](size_t I, unsigned Thread) {
    std::optional<LookupLog> Log;
    if (Cached)
      Log.emplace();
    Open[I].Given = judge(Workers[Thread], Open[I].Analyzed, How, TextOf);
    if (Log)
      Open[I].Basis = Log->take();
  });
  if (Cached) {
    for (const OpenRoot &Next : Open)
      Cached->record(Next.Analyzed, Next.Given, Next.Basis);
    *How.Known = Cached->finish();
  }
  return RootResults;
}

RunResults runChecks(const Program &Facts, const Settings &Options,
                     TextSource TextOf, const RunOptions &How) {
  const ProgramIndex Common(Facts, Options, How.Threads);
  std::vector<AnalysisRoot> Roots = findRoots(Common);
  llvm::erase_if(Roots, [&](const AnalysisRoot &S) {
    return How.Wanted && !How.Wanted(S.At.File);
  });
  RunResults All;
  RootReport Said;
  for (const RootResult &Next : judgeAll(Common, Roots, How, TextOf)) {
    llvm::append_range(All.Warnings, Next.Rest.Warnings);
    llvm::append_range(All.Statuses, Next.Rest.Statuses);
    llvm::append_range(All.Entries, Next.Rest.Entries);
    llvm::append_range(All.Tasks, Next.Rest.Tasks);
    llvm::append_range(Said.Faults, Next.Said.Faults);
    llvm::append_range(Said.Owners, Next.Said.Owners);
  }
  All.Findings = selectFindings(std::move(Said), Users(Common, How.IsAuxiliary),
                                Options, How.KeepIgnored);
  if (How.KeepStatuses) {
    std::vector<StartSite> Sites = findStartSites(Common);
    llvm::erase_if(Sites, [&](const StartSite &Site) {
      return How.Wanted && !How.Wanted(Site.At.File);
    });
    addUnownedStarts(Sites, All.Statuses);
  }
  return All;
}

} // namespace lifecycle
