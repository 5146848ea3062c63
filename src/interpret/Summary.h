// What a function does to access paths, in order, for one set of arguments.
#pragma once

#include "catalog/Entries.h"
#include "interpret/Activity.h"
#include "interpret/Reason.h"
#include "memory/Condition.h"
#include "memory/Term.h"
#include <array>

namespace lifecycle {

struct Region;

struct Event {
  Activity Does;
  /// Its effects are those of a library's destructor.
  bool ByDestructor = false;
  /// For an escape.
  Reason Why = Reason::UnseenBody;
  /// The bodies that the call may run are visible, so it has a mod/ref summary.
  bool HasModRef = false;
  /// For a write: the stored value is neither a constant nor an empty wrapper.
  bool StoresObject = false;
  /// For a write: it adds an element to a container.
  bool Inserts = false;
  /// For an exit: it aborts, or has a failure status.
  bool IsFatalError = false;
  /// The call acts on just one of several access paths, each of which gets an
  /// event like this one.
  bool IsOneOfMany = false;
  /// For an escape: the index of the argument, or -1 for the receiver.
  int8_t Argument = -1;
  /// Null if the call has no handle, or affects all handles.
  AccessPath *Where = nullptr;
  /// The loop or emitter of a start; the mutex of a blocking wait.
  AccessPath *Source = nullptr;
  Location At;
  const Callee *Call = nullptr;
  const CallRule *Rule = nullptr;
  const ResourceType *Resource = nullptr;
  /// What the callback does.
  const Region *Body = nullptr;
  /// The condition that ends a loop or a blocking wait.
  const Condition *Until = nullptr;
  /// For a start: the register that holds the call's result.
  const void *Outcome = nullptr;
  /// The value written, or the signals watched; empty if not known.
  llvm::SmallVector<int64_t, 1> Numbers;
};

/// An assignment, test or jump. Only the path-sensitive analysis needs these,
/// so entry points leave them out.
struct Control {
  enum Form : uint8_t {
    /// Assigns the value Computed to the variable Target.
    Bind,
    /// Chooses one of Sides by the value of Computed.
    If,
    /// Leaves the innermost loop unless Computed is true.
    While,
    Return,
    Throw,
    Break,
    Continue,
    /// Jumps to the label with the same Name, if Computed is null or true.
    Goto,
    Label,
    /// A call that does not return.
    Halt,
    /// These two enclose a try block and its handlers.
    Try,
    EndTry,
  };

  Form Kind = Bind;
  const Term *Computed = nullptr;
  const Term *Target = nullptr;
  uintptr_t Name = 0;
  std::array<const Region *, 2> Sides = {};
};

/// An event, a nested region or a control, with the conditions that guard it
/// within its own function.
struct Item {
  const Event *What = nullptr;
  const Region *Nested = nullptr;
  Location At;
  const Condition *Guard = nullptr;
  const Control *Flow = nullptr;
  /// How many of its function's locals with destructors have been declared.
  uint32_t Declared = 0;
  /// The 1-based number of the local whose destruction this is part of, or 0.
  uint32_t CleansUp = 0;
};

struct Region {
  enum Form : uint8_t {
    Call,
    Branch,
    Loop,
    /// The implicit destruction of one member.
    Member,
    /// The destruction of the globals, as the program exits.
    Teardown,
    /// A callback that an unknown library function may run.
    Nested,
    /// A callback that will run later, on some other stack.
    Posted,
    /// A callback that other code stores, and may run at any time.
    Handed,
  };
  Form Kind = Call;
  std::vector<Item> Items;

  /// For a call; null where the region only groups other calls.
  const Function *Called = nullptr;
  const Callee *Signature = nullptr;
  AccessPath *Receiver = nullptr;
  /// It is a shutdown method of an object other than the root.
  bool Ends = false;
  /// For a callback: the objects to which it holds shared or weak pointers.
  AccessPathList Keeps;
  /// The subset of Keeps that it holds by shared pointer.
  AccessPathList Owns;
  /// For a callback: the variables of which it has its own copy.
  AccessPathList Copies;
  bool HasCallback = false;

  /// Branches with the same Choice are mutually exclusive.
  const void *Choice = nullptr;
  /// A branch for one overrider, on an object whose class is not known.
  bool IsGuess = false;
  /// A branch that ends by returning or throwing.
  bool Leaves = false;

  /// A side of an If.
  bool IsSide = false;
  /// It holds nothing but controls.
  bool IsSilent = false;
  /// For a lambda: the objects that it has captured by raw pointers.
  AccessPathList PointsAt;
  /// A loop that tests its condition only after the first iteration.
  bool RunsOnceAtLeast = false;
  /// A branch that catches an exception.
  bool Catches = false;
  /// A loop over a range.
  bool Counted = false;
  /// A loop that an exception may end.
  bool Caught = false;
};

inline bool isSilent(const Region &Finished) {
  return llvm::all_of(Finished.Items, [](const Item &Next) {
    return Next.Flow || (Next.Nested && Next.Nested->Kind != Region::Call &&
                         Next.Nested->IsSilent);
  });
}

} // namespace lifecycle
