// The abstract value of an expression.
#pragma once

#include "memory/Condition.h"
#include "memory/Term.h"

namespace lifecycle {

/// How a loop goes through the elements of a container.
enum class Direction : uint8_t { Unknown, Forward, Backward };

struct Value {
  Value() = default;
  explicit Value(AccessPath *Only) {
    if (Only)
      Places = Slots = {Only};
  }

  /// The objects that it is, or refers to.
  AccessPathList Places;
  /// The targets of an assignment to it: a pointer itself, not its pointee.
  AccessPathList Slots;
  llvm::SmallVector<const Callable *, 0> Callables;
  llvm::SmallVector<int64_t, 1> Constants;
  StringRef Text;
  const Type *Static = nullptr;
  /// The condition for testing it, if the other fields do not imply that.
  const Condition *Truth = nullptr;
  /// Its exact value, if the other fields do not imply that.
  const Term *Exact = nullptr;
  Direction Iterates = Direction::Unknown;
  bool Moved = false;
  /// It is a shared or weak pointer.
  bool IsSharedPointer = false;
  /// It is read through a variable that is reassigned to other objects.
  bool IsReassigned = false;

  /// Sets the direction for an element, if its container keeps insertion order.
  void iterate(Direction Way) {
    if (llvm::none_of(Slots, [](const AccessPath *P) { return P->IsShuffled; }))
      Iterates = Way;
  }

  void add(const Value &Other) {
    for (AccessPath *P : Other.Places)
      addOnce(Places, P);
    for (AccessPath *P : Other.Slots)
      addOnce(Slots, P);
    for (const Callable *C : Other.Callables)
      addOnce(Callables, C);
    for (const int64_t Number : Other.Constants)
      addOnce(Constants, Number);
    Static = Static ? Static : Other.Static;
    Moved |= Other.Moved;
    IsSharedPointer |= Other.IsSharedPointer;
  }
};

using Values = std::vector<Value>;

/// A function, with what a lambda has captured or a binder has bound.
struct Callable {
  const Callee *Target = nullptr;
  Value Receiver;
  Values Captures;
  Values Bound;
  /// The nesting depth of the callbacks that it captures or binds.
  unsigned Wrapping = 0;
  unsigned Pass = 0;
};

} // namespace lifecycle
