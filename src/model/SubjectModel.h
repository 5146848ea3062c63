// All that one class, or one program's main, starts and does.
#pragma once

#include "interpret/Loan.h"
#include "model/Reach.h"
#include "model/Trace.h"
#include "program/ProgramIndex.h"
#include "program/Subject.h"

namespace lifecycle {

class Interpreter;

/// Work or a client, known by its handle.
struct Resource {
  Place *Handle = nullptr;
  const ResourceType *Type = nullptr;
  StepList Starts;
  /// What it runs itself.
  llvm::SmallVector<const Trace *, 1> Bodies;
  /// The callbacks that others post to it, or to a loop that it runs.
  llvm::SmallVector<const Trace *, 1> PostedCallbacks;
  /// For a run in flight, the recurring work that launches it.
  const Resource *StartedBy = nullptr;

  const Step &start() const { return *Starts.front(); }
  Place *source() const { return start().source(); }
  bool is(ResourceKind Kind) const { return Type->Kind == Kind; }
  bool isWorkOrClient() const {
    return Type->isWork() || is(ResourceKind::Client);
  }
  bool canBeJoined() const { return hasOwnThread() && Type->canBeAwaited(); }
  bool hasOwnThread() const { return Type->Runs == RunsOn::OwnThread; }
  /// The first step that \p Accept takes, of those that run on its own stack.
  const Step *findInBody(StepFilter Accept, bool WithPosted = false) const;
};

class SubjectModel {
public:
  SubjectModel(const ProgramIndex &Index, const Subject &Judged);
  ~SubjectModel();

  /// Null unless a class or a struct is judged.
  const Class *subject() const { return Judged.OfClass; }
  const Place *self() const;
  const Traces &steps() const { return *Steps; }
  const std::deque<Resource> &resources() const { return Resources; }
  llvm::ArrayRef<const Resource *> resourcesAt(const Place *Handle) const;
  /// The steps that end, await or block on a place that is no resource's
  /// handle.
  llvm::ArrayRef<const Step *> strayCalls() const { return StrayCalls; }
  /// The heads of the loops in the shutdown.
  llvm::ArrayRef<const Step *> shutdownLoops() const { return ShutdownLoops; }
  /// The resource that \p Callback is a body of, or null.
  const Resource *runnerOf(const Trace &Callback) const {
    return Runners.lookup(&Callback);
  }
  /// The destructor, or else the one run of main or of a function.
  const Trace &last() const { return *Last; }
  llvm::ArrayRef<const Trace *> namedShutdowns() const { return Named; }

  /// Makes a resource of the future that \p Launcher assigns.
  void addRunInFlight(const Resource &Launcher, const Step &Assignment,
                      const ResourceType &Task);

  bool isOwned(const Place *P) const;
  /// The declaration of the subject's member that \p P is a part of, or null.
  const Field *memberAround(const Place *P) const;
  /// The class and the declaration of the member \p P; nulls if not known.
  std::pair<const Class *, const Field *> declarationOf(const Place &P) const;
  /// The ways from the place that \p S lets out to \p Target.
  llvm::SmallVector<Route, 1> routes(const Step &S, const Place &Target) const;
  /// The escapes of each place from which there is a way to \p Target.
  std::vector<const StepList *> escapesToward(const Place &Target) const;
  /// All that code can get at, once it is given \p P.
  PlaceSet placesFrom(const Place &P) const { return Links.placesFrom(P); }
  /// Whether code that is given nothing could name \p P, or a link to it.
  bool isReachableFromGlobal(const Place &P) const;
  /// Whether \p F is one of the functions that were followed.
  bool hasReached(const Function &F) const;
  /// Whether \p S is in the loop that is the OrderlyRun.
  bool isInRun(const Step &S) const {
    return OrderlyRun && OrderlyRun->does(Deed::Loop) &&
           OrderlyRun->In->contains(S);
  }
  /// The lambdas on the subject that were made, and never seen to run.
  llvm::ArrayRef<const Function *> idleLambdas() const { return IdleLambdas; }
  const Loans &loans() const;
  /// The bounds that cut the analysis short, and where each was first met.
  std::map<Bound, Location> boundsMet() const;

  const ProgramIndex &Index;
  const Subject Judged;
  /// For a service: the step of main that goes on until it is told to end.
  const Step *Run = nullptr;
  /// For a service that a signal brings to an orderly end: where main runs
  /// until then. What follows is its shutdown.
  const Step *OrderlyRun = nullptr;
  /// For doubtAbout: the calls that could do an action to a place, whenever
  /// they come.
  mutable std::map<std::pair<const Place *, Action>, StepList> AbleCalls;

private:
  void layOut(std::vector<Trace> Roots);
  std::pair<const Class *, const Field *> findDeclaration(const Place &P) const;
  void collectResources();
  void collectPostedCallbacks();
  void indexSteps();

  std::unique_ptr<Interpreter> Code;
  std::unique_ptr<Traces> Steps;

  mutable Reach Links;
  mutable llvm::DenseMap<const Place *, std::pair<const Class *, const Field *>>
      Declarations;
  std::vector<const Function *> IdleLambdas;
  const Trace *Last = nullptr;
  std::vector<const Trace *> Named;
  StepList StrayCalls;
  StepList ShutdownLoops;
  std::vector<const Place *> Globals;
  /// For each object, the positions in Traces::escapes of those that lead to
  /// it.
  mutable llvm::DenseMap<const Place *, std::vector<size_t>> EscapesByObject;

  std::deque<Resource> Resources;
  llvm::DenseMap<const Place *, llvm::SmallVector<Resource *, 1>> ByHandle;
  llvm::DenseMap<const Trace *, const Resource *> Runners;
};

} // namespace lifecycle
