// The ways in which an obligation can be broken, each with its witness.
#pragma once

#include "model/RootModel.h"
#include "model/Witness.h"
#include <variant>

namespace lifecycle {

/// No shutdown method ends it.
struct NeverEnded {
  /// The shutdown method in which an end would fit best.
  const EntryPoint *Home = nullptr;
  /// How it uses the root, if it does.
  const Step *Use = nullptr;
  /// The destructor does not count.
  bool NamedOnly = false;
  /// It is stopped here, but has to be closed as well.
  const Step *OnlyStopped = nullptr;
};

/// A base's destructor calls the method that ends it, but by then that call no
/// longer reaches the override that does the work.
struct OverrideMissed {
  const Item *Call = nullptr;
  const Step *Join = nullptr;
};

/// The named stop beside its start leaves it running.
struct LeftRunning {
  const EntryPoint *Stop = nullptr;
  /// Set if its own callback calls that stop, and then starts it again here.
  const Step *Restart = nullptr;
  /// The destructor ends it.
  bool EndsWithObject = false;
};

/// The same, for one of the project's objects that is known by its contract.
struct ComponentLeftRunning {
  const EntryPoint *Stop = nullptr;
  /// What goes on in it, and where that begins.
  StringRef Noun;
  Location StartedAt;
  /// The component's method that would end it.
  StringRef Remedy;
};

struct NeverAwaited {
  enum Form : uint8_t {
    ToldToStop,
    Detached,
    Dropped,
    InFlight,
    /// It is a callback that another object's thread runs, and is taken back
    /// by a call that does not wait for that thread.
    Withdrawn,
    EndsUnder
  };
  Form Kind = ToldToStop;
  const Step *At = nullptr;
  const Step *Use = nullptr;
  /// Where something that it uses is freed or closed, if that is known.
  const Step *End = nullptr;
  /// For Withdrawn: where the other thread calls it.
  Location CalledAt = {};
};

/// Something ends while something that depends on it is still alive.
struct EarlyEnd {
  enum Form : uint8_t {
    UnderTask,
    BeforeDependentObject,
    /// The destructor of another member uses it.
    BeforeSibling,
    /// The library is still closing a handle within it, since Late.
    WhileClosing,
    /// A later call of the shutdown goes through a library object that depends
    /// on it.
    BeforeLaterCall,
  };
  Form Kind = UnderTask;
  const Step *End = nullptr;
  /// How the dependant uses it; null for one library object's need of another.
  const Step *Use = nullptr;
  /// Where the dependant is awaited, or ends.
  const Step *Late = nullptr;
};

/// Strict mode: work ends in the last phase, or a client before it.
struct WrongPhase {
  const Step *End = nullptr;
};

struct Hang {
  enum Form : uint8_t {
    EndlessLoop,
    /// The same, on the path that passes by the run at Cause.
    RunSkipped,
    /// The same, on a path that passes by the request at Cause.
    RequestSkipped,
    /// The work undoes the request, at Cause, if that comes before it begins.
    RequestOverwritten,
    NeverWoken,
    /// It is woken, finds nothing changed, and sleeps again.
    WokenInVain,
    /// Cause wakes one sleeper of several.
    OnlyOneWoken,
    /// Cause sets the flag without the sleeper's mutex.
    LostWakeUp,
    /// It does not test what Cause writes between taking the mutex and
    /// sleeping.
    SleepsUntested,
    /// Cause wakes only those who already sleep.
    FleetingWakeUp,
    /// Cause starts what keeps the event loop from returning.
    KeptBusy,
    /// The waiter holds the mutex that Stuck takes.
    HeldMutex,
  };
  Form Kind = EndlessLoop;
  const Step *Wait = nullptr;
  /// Where the work stands still.
  const Step *Stuck = nullptr;
  const Step *Cause = nullptr;
  /// For NeverWoken: a wake-up after Cause is all that is missing.
  bool OnlyLacksWakeUp = false;
};

/// SIGTERM does not lead to an orderly end.
struct MissingHook {
  enum Form : uint8_t {
    NoHandler,
    /// Others are handled; Evidence is one of them.
    OtherSignalsOnly,
    TooLate,
    OnlyOnTerminal,
    NeverAwaited,
    /// Evidence awaits it, but it is not blocked.
    NotBlocked,
    /// Evidence starts a thread before it is blocked.
    BlockedTooLate,
    /// Evidence blocks, and goes on doing so after the handler.
    CallRestarts,
    OnlyExits,
    /// Evidence writes a flag that nothing reads, or is the idle handler.
    NoEffect,
    HooksNotEnabled,
  };
  Form Kind = NoHandler;
  const Step *Evidence = nullptr;
  /// Where the program runs until it is told to end.
  const Step *Blocks = nullptr;
};

/// Work, or a later static destructor, uses a global that has been destroyed.
struct DeadGlobal {
  const Step *Destruction = nullptr;
  const Step *Use = nullptr;
  /// Null for the return from main.
  const Step *Exit = nullptr;
  /// The destruction of the global that waits for the work, or makes the use.
  const Step *Late = nullptr;
};

struct UnsafeHandler {
  /// The first step of the handler that is not safe there.
  const Step *Unsafe = nullptr;
  /// A wait that comes after it, and is the graver fault.
  const Step *Wait = nullptr;
  /// Every step that is not safe, from the first on.
  std::vector<const Step *> All;
  /// They only print.
  bool OnlyPrints = false;
};

/// One path leaves without the end that another performs.
struct SkippedEnd {
  /// The return, throw or test that skips it; its name is its function's.
  PathStep Skip;
  const Step *End = nullptr;
  Witness Path;
  /// For a local descriptor: each return or throw that leaks it.
  std::vector<Location> Exits = {};
  /// It is open on every path to each of them.
  bool IsAlwaysOpen = false;
};

/// A call meets a status that forbids it.
struct InvalidCall {
  enum Form : uint8_t { NeverStarted, Again, Detached, Overwrites, OnItself };

  Form Kind = NeverStarted;
  const Event *Call = nullptr;
  /// Where the root's own code leads to it.
  Location Site;
  Witness Path;
};

/// A holder can run a callback after the object that it uses is gone.
struct DanglingCallback {
  const Step *Use = nullptr;
  /// Where that object is destroyed, if it is a part of the root.
  const Step *Death = nullptr;
};

/// Work runs a lambda that uses a variable of a function which has left.
struct DanglingLoan {
  Loan Lent;
  /// Where the lambda is handed to the work.
  Location Handover;
  /// The wait that leaves the other tasks behind when it throws, if any.
  const Event *Rethrow = nullptr;
};

using Fault =
    std::variant<NeverEnded, OverrideMissed, LeftRunning, ComponentLeftRunning,
                 NeverAwaited, EarlyEnd, WrongPhase, Hang, MissingHook,
                 DeadGlobal, UnsafeHandler, SkippedEnd, InvalidCall,
                 DanglingCallback, DanglingLoan>;

} // namespace lifecycle
