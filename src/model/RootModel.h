// The model of one root, such as a class or main: its steps and its resources.
#pragma once

#include "interpret/Loan.h"
#include "model/EntryPoint.h"
#include "model/Reach.h"
#include "program/AnalysisRoot.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

class Interpreter;

/// Work or a client, identified by its handle.
struct Resource {
  AccessPath *Handle = nullptr;
  const ResourceType *Type = nullptr;
  StepList Starts;
  /// The callbacks that it runs itself.
  llvm::SmallVector<const EntryPoint *, 1> Bodies;
  /// The callbacks that others post to it, or to a loop that it runs.
  llvm::SmallVector<const EntryPoint *, 1> PostedCallbacks;
  /// For a task that recurring work launches, that recurring work.
  const Resource *StartedBy = nullptr;
  /// A project's wrapper class starts it, to run a function given by its user.
  bool IsWrapped = false;

  const Step &start() const { return *Starts.front(); }
  AccessPath *source() const { return start().source(); }
  /// The local variable of \p F that the first start fills; empty if none.
  StringRef variableIn(const Function &F) const;
  bool is(ResourceKind Kind) const { return Type->Kind == Kind; }
  bool isWorkOrClient() const {
    return Type->isWork() || is(ResourceKind::Client);
  }
  bool canBeJoined() const { return hasOwnThread() && Type->canBeAwaited(); }
  bool hasOwnThread() const { return Type->Runs == RunsOn::OwnThread; }
  /// Whether the call graph leads from one of its Bodies to \p F.
  bool mayCall(const ProgramIndex &Index, const Function &F) const;
  /// The first step on the resource's own stack that satisfies \p Accept.
  const Step *findInBody(StepFilter Accept, bool WithPosted = false) const;
};

class RootModel {
public:
  RootModel(const ProgramIndex &Index, const AnalysisRoot &Analyzed);
  ~RootModel();

  /// Null unless the root is a class or a struct.
  const Class *rootClass() const { return Analyzed.OfClass; }
  const AccessPath *self() const;
  const EntryPointTable &steps() const { return *Steps; }
  const std::deque<Resource> &resources() const { return Resources; }
  llvm::ArrayRef<const Resource *> resourcesAt(const AccessPath *Handle) const;
  /// The steps that end, await or block on an access path that is not the
  /// handle of any resource.
  llvm::ArrayRef<const Step *> strayCalls() const { return StrayCalls; }
  /// The heads of the loops in the shutdown.
  llvm::ArrayRef<const Step *> shutdownLoops() const { return ShutdownLoops; }
  /// The resource that runs \p Callback as one of its Bodies, or null.
  const Resource *runnerOf(const EntryPoint &Callback) const {
    return Runners.lookup(&Callback);
  }
  /// The destructor, or else main or the function whose locals are the root.
  const EntryPoint &last() const { return *Last; }
  llvm::ArrayRef<const EntryPoint *> namedShutdowns() const { return Named; }

  /// Adds a resource for the future that \p Launcher assigns.
  void addRunInFlight(const Resource &Launcher, const Step &Assignment,
                      const ResourceType &Task);

  void markWrapped(llvm::function_ref<bool(const Resource &)> IsWrapped) {
    for (Resource &R : Resources)
      R.IsWrapped = IsWrapped(R);
  }

  bool isOwned(const AccessPath *P) const;
  /// The declaration of the root's member that \p P is a part of, or null.
  const Field *memberAround(const AccessPath *P) const;
  /// The class and the declaration of the member \p P; nulls if not known.
  std::pair<const Class *, const Field *>
  declarationOf(const AccessPath &P) const;
  /// The routes to \p Target from the access path that escapes at \p S.
  llvm::SmallVector<Route, 1> routes(const Step &S,
                                     const AccessPath &Target) const;
  /// The escapes of each access path that has a route to \p Target.
  std::vector<const StepList *> escapesToward(const AccessPath &Target) const;
  /// All the access paths that code can reach if it is given \p P.
  AccessPathSet placesFrom(const AccessPath &P) const {
    return Links.placesFrom(P);
  }
  /// Whether \p P, or a link to it, can be reached from a global.
  bool isReachableFromGlobal(const AccessPath &P) const;
  /// Whether \p F is one of the functions that were followed.
  bool hasReached(const Function &F) const;
  /// Whether OrderlyRun is a loop that contains \p S.
  bool isInRun(const Step &S) const {
    return OrderlyRun && OrderlyRun->does(EventKind::Loop) &&
           OrderlyRun->In->contains(S);
  }
  /// The lambdas that refer to the root, and are created but never seen to run.
  llvm::ArrayRef<const Function *> idleLambdas() const { return IdleLambdas; }
  const Loans &loans() const;
  /// The bounds that cut the analysis short, and where each was first met.
  std::map<Bound, Location> boundsMet() const;

  const ProgramIndex &Index;
  const AnalysisRoot Analyzed;
  /// For a service: the step at which main runs until it is told to end.
  const Step *Run = nullptr;
  /// Same as Run, but set only if a signal ends the service in an orderly way.
  /// The code after this step is the service's shutdown.
  const Step *OrderlyRun = nullptr;
  /// A cache for doubtAbout: the calls that could perform an action on an
  /// access path, regardless of when they run.
  mutable std::map<std::pair<const AccessPath *, Action>, StepList> AbleCalls;

private:
  void layOut(std::vector<EntryPoint> Roots);
  std::pair<const Class *, const Field *>
  findDeclaration(const AccessPath &P) const;
  void collectResources();
  void collectPostedCallbacks();
  void indexSteps();

  std::unique_ptr<Interpreter> Code;
  std::unique_ptr<EntryPointTable> Steps;

  mutable Reach Links;
  mutable llvm::DenseMap<const AccessPath *,
                         std::pair<const Class *, const Field *>>
      Declarations;
  std::vector<const Function *> IdleLambdas;
  const EntryPoint *Last = nullptr;
  std::vector<const EntryPoint *> Named;
  StepList StrayCalls;
  StepList ShutdownLoops;
  std::vector<const AccessPath *> Globals;
  /// For each object, the indices in EntryPointTable::escapes() of the escapes
  /// that can reach it.
  mutable llvm::DenseMap<const AccessPath *, std::vector<size_t>>
      EscapesByObject;

  std::deque<Resource> Resources;
  llvm::DenseMap<const AccessPath *, llvm::SmallVector<Resource *, 1>> ByHandle;
  llvm::DenseMap<const EntryPoint *, const Resource *> Runners;
};

} // namespace lifecycle
