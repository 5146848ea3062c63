// A catalog file in memory. docs/catalog.md describes each field.
#pragma once

#include "catalog/Effect.h"
#include <string>
#include <vector>

namespace lifecycle {

using Names = std::vector<std::string>;

/// A part of a call.
struct Operand {
  enum Form : uint8_t {
    Unset,
    Nothing,
    Receiver,
    Result,
    Argument,
    Out,
    Last,
    Any,
    Rest,
    Id,
    Implicit,
    Everything,
  };
  Form Kind = Unset;
  unsigned Index = 0;
  /// The resource whose implicit object is meant, if not the call's own.
  std::string Resource = {};

  explicit operator bool() const { return Kind != Unset; }

  bool operator==(const Operand &) const = default;
};

/// How a call reads, moves or stores values.
enum class Operation : uint8_t {
  None,
  Same,
  Move,
  Element,
  First,
  Last,
  Reorder,
  Visit,
  Read,
  Alive,
  Assign,
  Exchange,
  CompareExchange,
  Swap,
  Insert,
  Emplace,
  Erase,
  Create,
  Delete,
  Bind,
  Invoke,
};

/// Limits an entry to some calls. A negative number leaves that test out.
struct CallFilter {
  int Arguments = -1;
  int MinArguments = -1;
  Operand Argument;
  /// If set, this member of the argument is tested.
  std::string Field;
  int64_t Equals = -1;
  int64_t Differs = -1;
  int64_t Below = -1;
  int64_t Above = -1;
  int64_t HasBits = -1;
  int64_t LacksBits = -1;
  Names Types;
  /// Macros that identify the library's version.
  std::string Defined;
  std::string Undefined;
  /// Tests of further arguments.
  std::vector<CallFilter> And;

  bool operator==(const CallFilter &) const = default;
};

/// What a fix inserts. In each text, `$` stands for the handle.
struct FixText {
  enum Addition : uint8_t { Unknown, AnotherCall, AnotherArgument };
  std::string End;
  std::string Wait;
  std::string Wake;
  /// The code that locks and unlocks a condition variable's mutex. If Unlock is
  /// empty, Lock declares a scoped guard.
  std::string Lock;
  std::string Unlock;
  /// The condition that must be tested before End or Wait is called.
  std::string Guard;
  /// The value of a raw handle when there is nothing to stop or close.
  std::string Unset;
  std::string Include;
  /// The base class that lets an object own a callback that it attaches.
  std::string Context;
  /// How a call that watches one signal is made to watch another.
  Addition Signal = Unknown;

  bool operator==(const FixText &) const = default;
};

struct ResourceType;

struct CallRule {
  Names Calls;
  Effect Does = Effect::None;
  Operation Means = Operation::None;
  Operand Handle;
  Operand Source;
  Operand Callback;
  Operand Passes;
  Operand Signal;
  Operand Until;
  std::string Entry;
  std::string Emits;
  std::string Field;
  std::string Accessor;
  CallFilter When;
  bool Appends = false;
  bool OpenOnFailure = false;
  bool Identifies = false;
  bool Unowned = false;
  bool Inherited = false;
  FixText Fix;

  /// These match the project's own methods by leading word, in place of Calls.
  Names Words;
  Names Beside;
  Names ReceiverNamed;
  bool StrictOnly = false;
  bool EvenIfVisible = false;

  const ResourceType *Resource = nullptr;

  bool operator==(const CallRule &) const = default;
};

enum class ResourceKind : uint8_t {
  Thread,
  Task,
  Pool,
  Timer,
  Consumer,
  Server,
  Client,
  Loop,
  LoopGuard,
  Condition,
  Mutex,
  Signals,
  Descriptors,
};

enum class RunsOn : uint8_t { Loop, OwnThread, Unknown };

struct ResourceType {
  std::string Name;
  ResourceKind Kind = ResourceKind::Client;
  RunsOn Runs = RunsOn::Loop;
  bool Recurs = false;
  bool NeedsClose = false;
  bool JoinsOnce = false;
  Names Types;
  Effect Destructor = Effect::None;
  Names EndsAfter;
  Names TrackedBy;
  /// The resources whose callbacks it runs on its own threads.
  Names Serves;
  FixText Fix;
  std::vector<CallRule> Calls;

  bool isWork() const { return Kind < ResourceKind::Client; }
  /// Whether the library has a way to wait for work that is still running.
  bool canBeAwaited() const;
  /// Whether a cancel leaves a callback that is already due to run.
  bool cancelsOnlyPending() const;

  bool operator==(const ResourceType &) const = default;
};

/// A library type that the analysis treats as its content, such as unique_ptr.
struct Wrapper {
  enum Form : uint8_t {
    Unique,
    Shared,
    Weak,
    Optional,
    Elements,
    View,
    Cell,
    Function,
    Lock,
  };
  Form Holds = View;
  Names Types;
  /// Which of the template's type arguments is the content.
  unsigned Content = 0;
  /// Data members that are the content.
  Names Fields;
  /// The full names of the types whose elements a loop can change.
  Names Sequences;
  std::vector<CallRule> Calls;

  bool operator==(const Wrapper &) const = default;
};

struct MethodWords {
  Names Bootstrap;
  Names Shutdown;
  Names AlsoEnds;
  Names Waits;
  Names Lead;
  Names Hooks;
  Names MayHook;
  Names Starts;
  Names Stops;
  Names Makes;
  Names Frees;
  /// Functions that unregister a callback, given its token.
  Names Removes;
  /// Methods that are meant to be called while their work runs.
  Names Restarts;
  Names StartPhases;
  Names StopPhases;

  bool operator==(const MethodWords &) const = default;
};

struct Library {
  unsigned Version = 0;
  std::string Name;
  Names Headers;
  Names Packages;
  Names Namespaces;
  Names Prefixes;
  Names GccOnlyMacros;
  std::vector<ResourceType> Resources;
  std::vector<Wrapper> Wrappers;
  std::vector<CallRule> Calls;
  MethodWords Methods;
  Names SignalUnsafe;
  Names SignalUnsafeIfStrict;

  bool operator==(const Library &) const = default;
};

} // namespace lifecycle
