// What a function does to places, in order, for one set of arguments.
#pragma once

#include "catalog/Entries.h"
#include "interpret/Activity.h"
#include "interpret/Reason.h"
#include "memory/Condition.h"

namespace lifecycle {

struct Region;

struct Event {
  Activity Does;
  /// Its effects are those of a library's destructor.
  bool ByDestructor = false;
  /// For an escape.
  Reason Why = Reason::UnseenBody;
  /// The bodies that the call may run are visible, so it has a footprint.
  bool HasFootprint = false;
  /// Null where the call has no handle, or reaches everything.
  Place *Where = nullptr;
  /// The loop or emitter of a start; the mutex of a blocking wait.
  Place *Source = nullptr;
  Location At;
  const Callee *Call = nullptr;
  const CallRule *Rule = nullptr;
  const ResourceType *Resource = nullptr;
  /// What the callback does.
  const Region *Body = nullptr;
  /// What ends a loop or a blocking wait.
  const Condition *Until = nullptr;
  /// The value written, or the signals watched; empty if not known.
  llvm::SmallVector<int64_t, 1> Numbers;
};

/// An event or a nested region, and the tests of its own function on the way.
struct Item {
  const Event *What = nullptr;
  const Region *Nested = nullptr;
  Location At;
  const Condition *Guard = nullptr;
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
    /// A callback that someone else keeps, and may run at any time.
    Handed,
  };
  Form Kind = Call;
  std::vector<Item> Items;

  /// For a call; null where the region only groups other calls.
  const Function *Called = nullptr;
  const Callee *Signature = nullptr;
  Place *Receiver = nullptr;
  /// It is a shutdown method of an object other than the subject.
  bool Ends = false;
  /// For a callback: what its shares keep alive, and whether any was known.
  PlaceList Keeps;
  /// Those of them that it holds strongly.
  PlaceList Owns;
  bool HasCallback = false;

  /// Branches with the same choice exclude each other.
  const void *Choice = nullptr;
  /// A branch for one overrider, on an object whose class is not known.
  bool IsGuess = false;
  /// A branch that ends by returning or throwing.
  bool Leaves = false;

  /// A branch that catches an exception.
  bool Catches = false;
  /// A loop over a range.
  bool Counted = false;
  /// A loop that an exception may end.
  bool Caught = false;
};

} // namespace lifecycle
