// Follows the code that one object, or main, can reach, and summarises it.
#pragma once

#include "model/Effort.h"
#include "model/Knowledge.h"
#include "model/Value.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <map>

namespace lifecycle {

/// A call with its operands evaluated.
struct CallSite {
  const Callee *Target = nullptr;
  Value Receiver;
  Values Arguments;
  /// Identifies the objects that the call creates.
  const Node *Origin = nullptr;
  Location At;
};

/// What places point to is learnt in any order, so the caller runs the same
/// entry points again until a pass learns nothing. Within a pass, a function is
/// summarised once for each set of arguments.
class Interpreter {
public:
  /// \p Subject is null for main. \p Home is the file that either stands in.
  Interpreter(const Knowledge &Known, const Class *Subject, StringRef Home,
              Effort Allowed);

  void beginPass();
  /// Summarises the callbacks met so far, and those that they register.
  void runCallbacks();
  bool learntInThisPass() const { return Learnt; }
  /// Whether a limit on size cut the analysis short.
  bool exhausted() const { return Exhausted; }

  const Region *runMethod(const Method &M);
  const Region *runDefaultInitializer();
  const Region *runDestructor();
  const Region *runMain(const Function &Main);
  bool hasReached(const Method &M) const;
  /// Whether a lambda that names \p Member was made, and never seen to run.
  bool hasIdleLambdaOn(StringRef Member) const;

  Place *self() const { return Self; }
  const Heap &heap() const { return Places; }

private:
  /// A function with its arguments.
  struct Context {
    Region Body;
    Value Result;
    unsigned Pass = 0;
  };

  struct OpenLoop {
    size_t FirstGuard;
    llvm::SmallVector<const Condition *, 2> Exits;
  };

  /// While a constructor or destructor runs, its object has its class.
  struct Narrowing {
    Place *Object = nullptr;
    const Class *To = nullptr;
  };

  struct Frame {
    const void *Identity = nullptr;
    const Function *Running = nullptr;
    StringRef File;
    Region *Out = nullptr;
    Value This;
    Values Locals;
    Value Result;
    Narrowing Narrowed;
    /// The tests on the way to here, and the conjunction up to each.
    std::vector<std::pair<const Condition *, const Condition *>> Guards;
    std::vector<OpenLoop> Loops;
    /// The locals to destroy as their blocks end.
    std::vector<std::pair<int64_t, Location>> Cleanups;
    /// The lasting objects that were moved into locals.
    PlaceList Taken;
    llvm::SmallVector<const Condition *, 2> Returns;
    unsigned Tries = 0;
    /// How far the calls on the way here have led from the subject.
    unsigned Distance = 0;
    /// The statement before this one does not fall through.
    bool Left = false;
  };

  struct PendingCallback {
    Region *Out;
    const CallRule *Rule;
    CallSite Registration;
    Value Handle;
    unsigned Distance;
  };

  struct Visit {
    unsigned Contexts = 0;
    unsigned LastPass = 0;
    unsigned Running = 0;
  };

  using Key = std::vector<uintptr_t>;
  struct KeyHash {
    size_t operator()(const Key &Parts) const {
      return llvm::hash_combine_range(Parts.data(),
                                      Parts.data() + Parts.size());
    }
  };

  // Interpreter.cpp
  const Region *runRoot(const void *Identity, llvm::function_ref<void()> Body);
  void runIn(Frame &New, llvm::function_ref<void()> Body);
  Region &nest(Region::Form Kind, Location At, llvm::function_ref<void()> Body);
  void append(const Region &Nested, Location At);
  Event &emit(Effect Does, Place *Where, Location At);
  void emitEach(Effect Does, const PlaceList &Where, Location At);
  Place *fresh(const void *Origin, const Type *Declared,
               Place::Origin Kind = Place::Fresh);
  const Condition *condition(Condition::Form Kind,
                             llvm::ArrayRef<const Condition *> Parts = {});
  const Condition *truthOf(const Value &V);
  Location locate(const Node &N) const { return {Top->File, N.Offset}; }
  const Class *classOf(const Type *T) const {
    return Known.Facts.classOf(T, Home);
  }

  // Control.cpp
  Value block(const Node &N);
  Value branch(const Node &N);
  void loop(const Node &N);
  void tryBlock(const Node &N);
  void leave(const Node &N);
  void pushGuard(const Condition *Test);
  void exitLoops(size_t Count);

  // Expressions.cpp
  Value evaluate(const Node &N, bool Reads = true);
  Value evaluateForm(const Node &N, bool Reads);
  Value evaluateSlot(const Node &N);
  Values evaluateFrom(const Node &N, size_t First);
  Value test(const Node &N);
  Value load(Place *Slot);
  Value member(const Value &Object, StringRef Name, const Type *Declared);
  Value elementOf(const Value &Container);
  Value global(const Node &N);
  Value copyOf(Value Original);
  void let(const Node &N);
  Value rebind(const Node &N);

  // Objects.cpp
  Value construct(const Type *Made, CallSite Site, Value Object = {});
  const Callee *constructorOf(const Type &Made);
  Value wrap(const Wrapper *Holder, CallSite Site, const RuleList &Rules);
  void runConstructor(const Class &Made, CallSite Site);
  void store(const Value &Slot, const Value &From, bool First);
  void storeIn(Place *Slot, const Value &From);
  void assign(const Value &Slot, const Value &From, Location At);

  // Destruction.cpp
  void destroyPlace(Place *Object, const Type *Declared, Location At);
  void destroyContent(Place *Holder, const Type &Declared, Location At);
  void deleteObject(Place *Object, const Type *Declared, Location At);
  void destroyAs(const Class &Part, Place *Object, Location At);
  void destroyLocals(size_t First);
  StringRef overridesOf(const Class &Derived);

  // Calls.cpp
  Value call(CallSite Site);
  Value callUnresolved(CallSite Site);
  Value callVirtual(const CallSite &Site);
  Value callDirect(const CallSite &Site);
  /// Without \p TrustNames, for a body that exists but is not followed.
  Value callUnseen(const CallSite &Site, bool TrustNames = true);
  bool keepsCallbackOutside(const CallSite &Site);
  const Method *
  findMethod(const Class &In,
             llvm::function_ref<bool(const Method &)> Matches) const;
  llvm::SmallVector<const Class *, 1> classesAt(Place *Object) const;

  // Contexts.cpp
  bool isWorthFollowing(const Function &F, const CallSite &Site) const;
  bool isPlainDataCall(const Function &F, const CallSite &Site) const;
  Value callOnData(const CallSite &Site);
  unsigned distanceOf(const Function &F, const CallSite &Site) const;
  Context &contextFor(const Function &F, CallSite &Site, const Frame &New);
  void prepareArguments(const Function &F, CallSite &Site);
  Value enter(const Function &F, CallSite Site, const Values &Captures,
              Narrowing Narrowed);
  void summarise(const Function &F, CallSite &Site, Frame &New, Context &Memo);

  // Callbacks.cpp
  static void appendKey(const Value &V, Key &To);
  static void appendKey(const Values &List, Key &To);
  const Callable *makeCallable(Callable New);
  Value callablesOf(const Value &V, StringRef Entry = "operator()");
  Value callablesUnder(const Value &V);
  Value invoke(const Value &Function, const CallSite &Site);
  Value invokeOne(const Callable &C, CallSite Site);
  void mayRun(Region::Form How, const Value &Function, CallSite Site);
  void trigger(const Value &Emitter, const CallSite &Site);
  StringRef attachedTo(StringRef Signal);
  Value callbackOf(const CallRule &Rule, const CallSite &Site);
  const Region *registerCallback(const CallRule &Rule, const CallSite &Site,
                                 const Value &Handle);
  Value partLike(const Value &Whole, const Type *Wanted);
  void runCallback(const PendingCallback &Pending);
  void runLibrarysPart(const PendingCallback &Pending, bool Overridden);
  Values callbackArguments(const Callable &C, const PendingCallback &Pending);

  // LibraryCalls.cpp
  Value callLibrary(const CallSite &Site, const RuleList &Rules);
  Value callUncatalogued(const CallSite &Site);
  void useOperands(const CallSite &Site);
  static bool accepts(const CallFilter &Filter, const CallSite &Site);
  static Place *sourceOf(const Value &V);
  Value operand(const Operand &Which, const CallRule &Rule,
                const CallSite &Site);
  Value handleOf(const CallRule &Rule, const CallSite &Site);
  Value applyEffects(const CallRule &Rule, const CallSite &Site);

  // Relations.cpp
  void relate(const CallRule &Rule, const CallSite &Site, Place *Handle,
              Place *Source);
  void adopt(const CallRule &Rule, const CallSite &Site, Place *Child);
  void attach(const CallRule &Rule, const CallSite &Site, Place *Emitter);
  void keep(const Value &Given, Place *Keeper);

  // Operations.cpp
  Value applyOperation(const CallRule &Rule, const CallSite &Site);
  Value emplace(const CallRule &Rule, const CallSite &Site, const Value &Into);
  void swap(const Value &A, const Value &B, Location At);

  const Knowledge &Known;
  const Catalog &Libraries;
  const Class *Subject;
  StringRef Home;
  Effort Allowed;
  Heap Places;
  Place *Self;

  std::unordered_map<Key, Context, KeyHash> Contexts;
  std::unordered_map<Key, Callable, KeyHash> Callables;
  std::unordered_map<Key, const Region *, KeyHash> Registered;
  llvm::DenseMap<const Function *, Visit> Visits;
  std::map<const Type *, Callee> Constructors;
  llvm::DenseSet<const Node *> Triggering;
  llvm::DenseMap<std::pair<const void *, const void *>, Place *> FreshPlaces;
  llvm::DenseMap<std::pair<uint64_t, StringRef>, Place *> Globals;
  llvm::DenseSet<const Function *> Initialized;
  llvm::BumpPtrAllocator Arena;
  llvm::UniqueStringSaver Steps{Arena};
  std::deque<Region> Regions;
  std::deque<Event> Events;
  std::deque<Condition> Conditions;
  std::deque<PendingCallback> Callbacks;

  Frame *Top = nullptr;
  unsigned Depth = 0;
  unsigned Pass = 0;
  size_t Work = 0;
  bool Learnt = false;
  bool Exhausted = false;
};

} // namespace lifecycle
