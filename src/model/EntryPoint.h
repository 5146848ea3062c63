// Summaries inlined into sequences of steps, and indexed by access path.
#pragma once

#include "catalog/MethodNames.h"
#include "interpret/Summary.h"
#include "program/AnalysisRoot.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <map>
#include <set>

namespace lifecycle {

class EventGraph;
struct Step;
struct EntryPoint;

/// Who decides when code runs, from the most predictable to the least.
enum class RunsIn : uint8_t {
  /// The surrounding code runs it, in program order.
  Sequence,
  /// An unknown library function runs it before returning.
  LibraryCall,
  /// An event loop or another thread runs it later.
  OtherStack,
  /// Other code stores it, and may run it at any time.
  Holder,
};

/// One inlined instance of a region.
struct Scope {
  const Scope *Parent = nullptr;
  const Region *Of = nullptr;
  /// The item in the parent's region that contains this region.
  const Item *Via = nullptr;
  const Scope *FirstChild = nullptr;
  const Scope *NextSibling = nullptr;
  /// The call that leads here, and the condition that guards that call within
  /// its function.
  Location At;
  const Condition *Guard = nullptr;
  /// The scope's steps have the indices [Begin, End).
  size_t Begin = 0;
  size_t End = 0;
  /// The innermost loop that is not over a range, and the innermost of all.
  const Scope *Loop = nullptr;
  const Scope *AnyLoop = nullptr;
  /// The call site at which control left the root's own code, and its callee.
  Location Site;
  const Function *Entry = nullptr;
  /// The root's call of another object's shutdown method that leads here.
  const Item *EndCall = nullptr;
  /// It is part of the implicit destruction of one of the root's members.
  bool Implicit = false;
  /// It is in a branch that ends by returning or throwing.
  bool InEarlyExit = false;
  /// It is part of the destruction of the globals.
  bool AtExit = false;
  RunsIn Runs = RunsIn::Sequence;

  bool isDeferred() const { return Runs >= RunsIn::LibraryCall; }
  bool isElsewhere() const { return Runs >= RunsIn::OtherStack; }
  bool isHanded() const { return Runs == RunsIn::Holder; }
  bool contains(const Step &S) const;
  /// The innermost enclosing call, or else the outermost scope.
  const Scope *enclosingCall() const;
};

/// The lock events of the mutexes that are currently held.
using LockSet = std::vector<const Event *>;

struct Step {
  const Event *What = nullptr;
  const EntryPoint *Owner = nullptr;
  const Scope *In = nullptr;
  const Condition *Guard = nullptr;
  size_t Index = 0;

  bool does(Activity Wanted) const { return hasAny(What->Does, Wanted); }
  bool isByDestructor() const { return What->ByDestructor; }
  bool isDestruction() const {
    return does(EventKind::Destroy) || isByDestructor();
  }
  AccessPath *where() const {
    return What->Where ? What->Where->representative() : nullptr;
  }
  AccessPath *source() const;
  /// Where it happens, as seen from the root's own code.
  Location site() const { return In->Site ? In->Site : What->At; }
  /// Whether it is in a branch that does not contain \p Earlier (if given).
  bool isConditional(const Step *Earlier = nullptr) const;
  bool isInCallOf(const Function *Called) const;
  /// Whether the step runs only if some object has a guessed dynamic type.
  bool isGuessed() const;
  /// The conditions that guard the step within \p Outer, or else all of them.
  llvm::SmallVector<const Condition *>
  guards(const Scope *Outer = nullptr) const;
};

/// The steps of one method, callback or main, with all its callees inlined.
struct EntryPoint {
  /// Main is also used for a function whose locals are the root.
  enum Form : uint8_t { Constructor, Method, Destructor, Main, Callback };
  Form Kind = Method;
  StringRef Name;
  Location At;
  /// Set for a method or a function whose body is visible.
  const Function *Body = nullptr;
  MethodRole Role;
  /// Role was inferred from the body, and not from the name.
  bool IsRoleInferred = false;
  Access Visibility = Access::Public;
  /// Other classes call it, or are meant to.
  bool CalledFromOutside = false;
  /// It cancels work during the owner's normal life, and is not a shutdown.
  bool IsRoutine = false;
  /// It waits for work that it does not start, whatever its name.
  bool Joins = false;
  const Region *Root = nullptr;
  const Scope *Outermost = nullptr;
  /// For a callback, the step that registers it.
  const Step *Registration = nullptr;
  std::deque<Step> Steps;
  /// EventGraph::of() builds it when it is first needed.
  mutable std::shared_ptr<EventGraph> Graph;

  bool isNamedShutdown() const { return Kind == Method && Role.ends(); }
  /// Whether its body makes it the class's start, and that of \p Stop makes
  /// that the class's shutdown.
  bool isInferredPairWith(const EntryPoint &Stop) const {
    return IsRoleInferred && Role.Kind == MethodRole::Bootstrap &&
           Stop.IsRoleInferred && Stop.Role.Kind == MethodRole::Shutdown;
  }
  /// Whether its name says that it blocks for as long as the work runs.
  bool isNamedWait() const {
    return Role.Kind == MethodRole::Wait && !IsRoleInferred;
  }
  bool isShutdownMethod() const {
    return Kind == Destructor || isNamedShutdown();
  }
  /// Whether it is a callback that a signal or process exit triggers.
  bool isHandler() const {
    return Registration && origin().Kind == Main &&
           Registration->does(Effect::AwaitSignal | Effect::AtExit);
  }
  /// Main counts too, as one run both starts and ends its local resources.
  bool isShutdown() const {
    return isShutdownMethod() || Kind == Main || isHandler();
  }
  bool isBootstrap() const {
    return Kind == Constructor || Role.Kind == MethodRole::Bootstrap;
  }
  /// For a callback, the method or main that led to it; otherwise itself.
  const EntryPoint &origin() const {
    return Registration ? Registration->Owner->origin() : *this;
  }
};

using StepFilter = llvm::function_ref<bool(const Step &)>;
using StepList = llvm::SmallVector<const Step *, 2>;

/// All the entry points of one root.
class EntryPointTable {
public:
  EntryPointTable(AccessPath *Self, const AnalysisRoot &Analyzed)
      : Self(Self), Analyzed(Analyzed) {}

  /// Inlines \p New.Root into steps. A summary is skipped if it was already
  /// inlined with the same locks held, either in this entry point or, where
  /// order does not matter, in another of the same kind.
  const EntryPoint &add(EntryPoint New);
  /// Adds an entry point for each callback that the entry points register.
  void addCallbacks();
  /// The first call that was not inlined because of the step limit, if any.
  Location firstAbridged() const {
    return Abridged.empty() ? Location() : Abridged.front().At;
  }

  const std::deque<EntryPoint> &all() const { return All; }
  const EntryPoint *callbackOf(const Step &Registration) const {
    return Callbacks.lookup(Registration.What->Body);
  }

  /// Searches the steps on \p Where itself. A null \p Where selects the steps
  /// that have no access path.
  const Step *find(const AccessPath *Where, Activity Does,
                   StepFilter Accept) const;
  StepList findAll(const AccessPath *Where, Activity Does,
                   StepFilter Accept) const;
  /// Like find, but also searches the objects that contain \p Where.
  const Step *findAround(const AccessPath *Where, Activity Does,
                         StepFilter Accept) const;
  /// Like find, but on any access path. Skips reads, uses and writes.
  const Step *findAnywhere(Activity Does, StepFilter Accept) const;

  /// The escapes of each access path that has any.
  const llvm::MapVector<const AccessPath *, StepList> &escapes() const {
    return Escapes;
  }

private:
  using Visited = std::map<
      std::tuple<const Region *, const LockSet *, unsigned, const void *>,
      const LockSet *>;
  struct Walk {
    EntryPoint &Out;
    Visited &Seen;
    const LockSet *Held;
  };

  void addCallbacksOf(llvm::function_ref<bool(const EntryPoint &)> Wanted);
  void layOut(Scope &In, Walk &State);
  /// Returns null if the call has already been inlined.
  Scope *enter(const Item &Call, const Scope &Outer, Walk &State);
  bool hasRoomFor(const Region &Call, const Scope &Outer) const;
  void abridge(const Item &Call, const Scope &In, Walk &State);
  void addStep(const Item &Next, const Scope &In, Walk &State);

  bool isOwnCode(const Region &Call, const Scope &Outer) const;

  AccessPath *Self;
  const AnalysisRoot &Analyzed;

  std::deque<EntryPoint> All;
  std::deque<Scope> Scopes;
  std::set<LockSet> LockSets;
  Visited BootstrapVisits;
  Visited OtherVisits;
  Visited ElsewhereVisits;
  llvm::DenseMap<const Region *, const EntryPoint *> Callbacks;
  struct StepsOnAccessPath {
    std::vector<const Step *> Steps;
    /// The union of the activities of Steps.
    Activity Does;
  };
  llvm::DenseMap<const AccessPath *, StepsOnAccessPath> ByAccessPath;
  std::map<Activity, std::vector<const Step *>> ByEffects;
  llvm::MapVector<const AccessPath *, StepList> Escapes;
  size_t Size = 0;
  std::deque<Event> Abridged;
};

inline bool anyStep(const Step &) { return true; }

} // namespace lifecycle
