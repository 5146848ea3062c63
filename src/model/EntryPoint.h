// Summaries laid out as sequences of steps, and indexed by access path.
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

/// Who chooses when code runs; each is less certain than the one before.
enum class RunsIn : uint8_t {
  /// The code around it, in program order.
  Sequence,
  /// An unknown library function, before it returns.
  LibraryCall,
  /// An event loop or another thread, later.
  OtherStack,
  /// Someone who keeps it, at any time.
  Holder,
};

/// One visit of a region.
struct Scope {
  const Scope *Parent = nullptr;
  const Region *Of = nullptr;
  /// The item of the parent's region that holds it.
  const Item *Via = nullptr;
  const Scope *FirstChild = nullptr;
  const Scope *NextSibling = nullptr;
  /// The call that leads here, and the tests, in its function, on the way to
  /// it.
  Location At;
  const Condition *Guard = nullptr;
  /// Its steps are those from Begin up to End.
  size_t Begin = 0;
  size_t End = 0;
  /// The innermost loop that is not over a range, and that of any kind.
  const Scope *Loop = nullptr;
  const Scope *AnyLoop = nullptr;
  /// Where the root's own code was left, and for which function.
  Location Site;
  const Function *Entry = nullptr;
  /// The root's call of another object's shutdown method that leads here.
  const Item *EndCall = nullptr;
  /// It is part of the implicit destruction of one of the root's members.
  bool Implicit = false;
  /// It is part of the destruction of the globals.
  bool AtExit = false;
  RunsIn Runs = RunsIn::Sequence;

  bool isDeferred() const { return Runs >= RunsIn::LibraryCall; }
  bool isElsewhere() const { return Runs >= RunsIn::OtherStack; }
  bool isHanded() const { return Runs == RunsIn::Holder; }
  bool contains(const Step &S) const;
  /// The innermost call that it lies in, or else the root.
  const Scope *enclosingCall() const;
};

/// The events by which the mutexes that are held were locked.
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
  /// Whether a branch lies between \p Earlier, or else the start, and here.
  bool isConditional(const Step *Earlier = nullptr) const;
  /// Whether it happens only if some object has the class that was guessed.
  bool isGuessed() const;
  /// The tests on the way here, from \p Outer or else from the start.
  llvm::SmallVector<const Condition *>
  guards(const Scope *Outer = nullptr) const;
};

/// What one method, main or one callback does, with all that it calls.
struct EntryPoint {
  /// Main also stands for the function whose locals are the root.
  enum Form : uint8_t { Constructor, Method, Destructor, Main, Callback };
  Form Kind = Method;
  StringRef Name;
  Location At;
  /// For a method or a function whose body is visible.
  const Function *Body = nullptr;
  MethodRole Role;
  /// Its body has given it its role, and not its name.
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
  /// For a callback, the step that hands it over.
  const Step *Registration = nullptr;
  std::deque<Step> Steps;
  /// EventGraph::of() builds it when it is first needed.
  mutable std::shared_ptr<EventGraph> Graph;

  bool isNamedShutdown() const { return Kind == Method && Role.ends(); }
  /// Its name says that it only waits, for an end that something else asks for.
  bool isNamedWait() const {
    return Role.Kind == MethodRole::Wait && !IsRoleInferred;
  }
  bool isShutdownMethod() const {
    return Kind == Destructor || isNamedShutdown();
  }
  /// A callback that a signal, or the exit, leads to.
  bool isHandler() const {
    return Registration && origin().Kind == Main &&
           Registration->does(Effect::AwaitSignal | Effect::AtExit);
  }
  /// A function that owns its locals starts and ends them in the one run.
  bool isShutdown() const {
    return isShutdownMethod() || Kind == Main || isHandler();
  }
  bool isBootstrap() const {
    return Kind == Constructor || Role.Kind == MethodRole::Bootstrap;
  }
  /// The method, or main, that set this callback going; otherwise itself.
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

  /// Lays out \p New.Root. A summary that has been laid out with the same locks
  /// held is not laid out again: in this entry point or, where order does not
  /// matter, in another of its kind.
  const EntryPoint &add(EntryPoint New);
  /// Adds an entry point for each callback that the entry points hand over.
  void addCallbacks();
  /// The first call that there was no room to lay out, if any.
  Location firstAbridged() const {
    return Abridged.empty() ? Location() : Abridged.front().At;
  }

  const std::deque<EntryPoint> &all() const { return All; }
  const EntryPoint *callbackOf(const Step &Registration) const {
    return Callbacks.lookup(Registration.What->Body);
  }

  /// The steps on \p Where itself; null stands for those without an access
  /// path.
  const Step *find(const AccessPath *Where, Activity Does,
                   StepFilter Accept) const;
  StepList findAll(const AccessPath *Where, Activity Does,
                   StepFilter Accept) const;
  /// As find, on \p Where or on any object that it is a part of.
  const Step *findAround(const AccessPath *Where, Activity Does,
                         StepFilter Accept) const;
  /// As find, on any access path. Reads, uses and writes are not searched.
  const Step *findAnywhere(Activity Does, StepFilter Accept) const;

  /// The escapes of each access path that has any.
  const llvm::MapVector<const AccessPath *, StepList> &escapes() const {
    return Escapes;
  }

private:
  using Visited = std::map<
      std::tuple<const Region *, const LockSet *, unsigned, const Item *>,
      const LockSet *>;
  struct Walk {
    EntryPoint &Out;
    Visited &Seen;
    const LockSet *Held;
  };

  void addCallbacksOf(llvm::function_ref<bool(const EntryPoint &)> Wanted);
  void layOut(Scope &In, Walk &State);
  /// Null if the call has been laid out before.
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
    /// All that any of them does.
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
