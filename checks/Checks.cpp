#include "checks/Checks.h"
#include "analyses/Behaviour.h"
#include "checks/MissingShutdownHookCheck.h"
#include "checks/MissingStopCheck.h"
#include "checks/MissingWaitCheck.h"
#include "checks/ShutdownHangCheck.h"
#include "checks/ShutdownOrderCheck.h"
#include "support/Threads.h"

namespace lifecycle {

llvm::ArrayRef<Check> allChecks() {
  static constexpr Check Checks[] = {
      {"lifecycle-missing-stop", Check::Classes, checkMissingStop,
       "Work or a client is started and never ended",
       "A timer, thread, consumer or connection that no shutdown method ends "
       "outlives the shutdown, and may use an object that is gone.",
       "Stop the work, or close the client, in the class's shutdown method or "
       "destructor."},
      {"lifecycle-missing-wait", Check::Classes, checkMissingWait,
       "Work is told to stop, or detached, and never awaited",
       "A stop request leaves the run in flight going, while what it uses is "
       "closed or destroyed.",
       "Join the thread, or wait for the task, after asking it to stop."},
      {"lifecycle-shutdown-order", Check::Classes, checkShutdownOrder,
       "Something ends while work may still use it",
       "A client that is closed, or a member that is destroyed, before the "
       "work is awaited fails under the run in flight.",
       "Stop and await the work first. Declare a member that runs work after "
       "the members that it uses."},
      {"lifecycle-shutdown-hang", Check::Classes, checkShutdownHang,
       "Shutdown waits for work that cannot end",
       "Work that is never told to stop, never woken, or shut out by a held "
       "mutex keeps the process alive until it is killed.",
       "Set the stop flag under the sleeper's mutex, wake the work, release "
       "the locks, and then wait."},
      {"lifecycle-missing-shutdown-hook", Check::Main, checkMissingShutdownHook,
       "SIGTERM does not lead to an orderly end",
       "Every deployment sends SIGTERM. Unhandled, it ends the service in the "
       "middle of its work, with no shutdown method run.",
       "Before the run begins, handle SIGTERM so that it leads to the shutdown "
       "methods."},
  };
  return Checks;
}

namespace {
/// A class or a main, and what came of it.
struct Trial {
  const Class *Type = nullptr;
  const Function *Main = nullptr;
  Reporter Out;
  bool TooLarge = false;

  void judge(SubjectModel Model) {
    addRunsInFlight(Model);
    TooLarge = Model.exhausted();
    for (const Check &Next : TooLarge ? llvm::ArrayRef<Check>() : allChecks()) {
      Out.begin(Next.Name, Model);
      if ((Next.Judges == Check::Classes) == (Type != nullptr))
        Next.Run(Model, Out);
    }
  }
};
} // namespace

Results runChecks(const Program &Facts, const Settings &Options,
                  TextSource TextOf, llvm::function_ref<bool(StringRef)> Wanted,
                  unsigned Threads) {
  const ProgramIndex Common(Facts, Options);
  const auto MayStart = [&](const Class &C) { return Common.mayStart(C); };
  std::deque<Trial> Subjects;
  for (const Function *F : Facts.functions())
    if (F->Kind == Function::Main && (!Wanted || Wanted(F->At.File)))
      Subjects.push_back({nullptr, F, Reporter(Options, TextOf)});
  for (const Class *C : Facts.classes())
    if (Common.anyInHierarchy(*C, MayStart) && (!Wanted || Wanted(C->At.File)))
      Subjects.push_back({C, nullptr, Reporter(Options, TextOf)});

  // ProgramIndex memoises as it is asked, so each thread has its own.
  const std::vector<ProgramIndex> Index(
      std::min<size_t>(Threads, Subjects.size()), Common);
  forEachInParallel(Subjects.size(), Threads, [&](size_t I, unsigned Thread) {
    Trial &Next = Subjects[I];
    if (Next.Type)
      Next.judge(SubjectModel(Index[Thread], Subject(*Next.Type)));
    else
      Next.judge(SubjectModel(Index[Thread], Subject(*Next.Main)));
  });

  Results All;
  Reporter Out(Options, TextOf);
  for (Trial &Next : Subjects) {
    if (Next.TooLarge)
      All.Skipped.push_back(
          {Next.Type ? Next.Type->At : Next.Main->At,
           "'" + (Next.Type ? Next.Type->Self->Name : Next.Main->Name).str() +
               "' reaches too much code, and was not checked"});
    Out.absorb(std::move(Next.Out));
  }
  All.Findings = Out.finish();
  return All;
}

} // namespace lifecycle
