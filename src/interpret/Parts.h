// The types that the parts of the interpreter pass to one another.
#pragma once

#include "interpret/CallStack.h"
#include "memory/Heap.h"
#include "memory/ValueKey.h"
#include <map>

namespace lifecycle {

class CallPolicy;
class Callbacks;
class Closures;
class Conditions;
class Construction;
class ControlFlow;
class Destruction;
class Dispatcher;
class Evaluator;
class LibraryModel;
class OpaqueCalls;
class Operations;
class Paths;
class Recorder;
class Attachments;
class Statics;
class Subscriptions;
class Summaries;
struct Machine;

/// A call with its operands evaluated.
struct CallSite {
  const Callee *Target = nullptr;
  Value Receiver;
  Values Arguments;
  /// Identifies the objects that the call creates.
  const Node *Origin = nullptr;
  Location At;

  bool makesObject() const {
    return Target && Target->Result && Target->Result->Shape != Type::Flag &&
           Target->Result->Shape != Type::Reference;
  }
  /// An accessor whose body is not followed is assumed to change nothing, and
  /// always to return the same object.
  bool isOfAccessor() const {
    return Arguments.empty() && Target->Result &&
           Target->Result->isIndirect() && !Receiver.Places.empty();
  }
};

/// The memoised summary of a function for one set of arguments.
struct Context {
  Region Body;
  Value Result;
  unsigned Pass = 0;
  /// The smallest distance from the root at which it has been called.
  unsigned Distance = ~0U;
  bool IsRunning = false;
};

} // namespace lifecycle
