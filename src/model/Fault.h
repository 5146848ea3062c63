// The ways in which an obligation can be violated, each with its witness.
#pragma once

#include "model/RootModel.h"
#include "model/Witness.h"
#include <variant>

namespace lifecycle {

/// No shutdown method ends the resource.
struct NeverEnded {
  /// The shutdown method that is the best place to end the resource.
  const EntryPoint *Home = nullptr;
  /// A step at which the resource uses the root, if any.
  const Step *Use = nullptr;
  /// Only named shutdown methods count, and not the destructor.
  bool NamedOnly = false;
  /// The step that stops the resource, if it also has to be closed.
  const Step *OnlyStopped = nullptr;
};

/// A base's destructor calls the virtual method that ends the resource, but by
/// then the call no longer dispatches to the override that does so.
struct OverrideMissed {
  const Item *Call = nullptr;
  const Step *Join = nullptr;
};

/// The stop method paired with the start method leaves the resource running.
struct LeftRunning {
  const EntryPoint *Stop = nullptr;
  /// Set if the resource's callback calls Stop, and then restarts it here.
  const Step *Restart = nullptr;
  /// The destructor does end the resource.
  bool EndsWithObject = false;
  /// Set if the callback ignores a cancel, and restarts the resource here.
  const Step *IgnoresCancel = nullptr;
};

/// Like LeftRunning, for a project object that is known by its contract.
struct ComponentLeftRunning {
  const EntryPoint *Stop = nullptr;
  /// The kind of work that keeps running, and where it is started.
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
    /// The work is a callback that another object's thread runs, and the call
    /// that unregisters it does not wait for that thread.
    Withdrawn,
    EndsUnder
  };
  Form Kind = ToldToStop;
  const Step *At = nullptr;
  const Step *Use = nullptr;
  /// The step that frees or closes something that the work uses, if known.
  const Step *End = nullptr;
  /// For Withdrawn: where the other thread calls the callback.
  Location CalledAt = {};
};

/// An object is ended while something that depends on it is still alive.
struct EarlyEnd {
  enum Form : uint8_t {
    UnderTask,
    BeforeDependentObject,
    /// The destructor of another member uses the object.
    BeforeSibling,
    /// The library has not finished closing a handle in it; Late is that close.
    WhileClosing,
    /// A later call in the shutdown uses a library object that depends on the
    /// ended one.
    BeforeLaterCall,
  };
  Form Kind = UnderTask;
  const Step *End = nullptr;
  /// The dependant's use of it; null if both are library objects.
  const Step *Use = nullptr;
  /// The step at which the dependant is awaited or ended.
  const Step *Late = nullptr;
};

/// Strict mode: work ends in the last phase, or a client before it.
struct WrongPhase {
  const Step *End = nullptr;
};

struct Hang {
  enum Form : uint8_t {
    EndlessLoop,
    /// The loop is endless on a path that skips main's run loop at Cause.
    RunSkipped,
    /// The loop is endless on a path that skips the stop request at Cause.
    RequestSkipped,
    /// At Cause, the work overwrites a stop request made before it began.
    RequestOverwritten,
    NeverWoken,
    /// The work is woken, finds its condition unchanged, and sleeps again.
    WokenInVain,
    /// Cause wakes only one of several waiting threads.
    OnlyOneWoken,
    /// Cause sets the flag without holding the waiting thread's mutex.
    LostWakeUp,
    /// The work locks the mutex and sleeps without first testing the variable
    /// that Cause writes.
    SleepsUntested,
    /// Cause sets the loop's flag only after the last wake-up.
    WokenTooEarly,
    /// Cause wakes only the threads that are already waiting.
    FleetingWakeUp,
    /// Cause starts work that keeps the event loop from returning.
    KeptBusy,
    /// The waiting thread holds the mutex that the work locks at Stuck.
    HeldMutex,
  };
  Form Kind = EndlessLoop;
  const Step *Wait = nullptr;
  /// The step at which the work is stuck.
  const Step *Stuck = nullptr;
  const Step *Cause = nullptr;
  /// For NeverWoken: adding a wake-up after Cause would fix the hang.
  bool OnlyLacksWakeUp = false;
};

/// SIGTERM does not lead to an orderly shutdown.
struct MissingHook {
  enum Form : uint8_t {
    NoHandler,
    /// Only other signals are handled; Evidence installs one such handler.
    OtherSignalsOnly,
    TooLate,
    OnlyOnTerminal,
    NeverAwaited,
    /// Evidence waits for SIGTERM, but the signal is not blocked.
    NotBlocked,
    /// Evidence starts a thread before SIGTERM is blocked.
    BlockedTooLate,
    /// Evidence is a blocking call that restarts after the handler returns.
    CallRestarts,
    /// Evidence is a loop that waits, and never tests what the handler sets.
    LoopIgnoresFlag,
    OnlyExits,
    /// Evidence writes a flag that nothing reads, or installs a no-op handler.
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
  /// The exit call; null for the return from main.
  const Step *Exit = nullptr;
  /// The destruction of the global that waits for the work or performs Use.
  const Step *Late = nullptr;
};

struct UnsafeHandler {
  /// The first step of the handler that is not async-signal-safe.
  const Step *Unsafe = nullptr;
  /// A wait after that step, which is the more serious fault.
  const Step *Wait = nullptr;
  /// All the unsafe steps, including the first.
  std::vector<const Step *> All;
  /// The unsafe steps only print.
  bool OnlyPrints = false;
};

/// One path exits without ending a resource that another path ends.
struct SkippedEnd {
  /// The return, throw or test that skips the end, or the start that overwrites
  /// the handle. Its Name is the function's.
  PathStep Skip;
  const Step *End = nullptr;
  Witness Path;
  /// For a local descriptor: each return, throw or `continue` that leaks it.
  std::vector<Location> Exits = {};
  /// So does the end of the body of the loop that opens it.
  bool LeaksAtEndOfLoop = false;
  /// The descriptor is open on every path to each of those places.
  bool IsAlwaysOpen = false;
  /// The path needs a call to fail that does not fail on a valid handle.
  bool NeedsUnlikelyFailure = false;
};

/// A call is made on a handle whose state does not allow it.
struct InvalidCall {
  enum Form : uint8_t {
    NeverStarted,
    DestroyedUnstarted,
    Again,
    Detached,
    Overwrites,
    OnItself
  };

  Form Kind = NeverStarted;
  const Event *Call = nullptr;
  /// The place in the root's own code that leads to the call.
  Location Site;
  Witness Path;
};

/// A stored callback can run after the object that it uses is destroyed.
struct DanglingCallback {
  const Step *Use = nullptr;
  /// Where that object is destroyed, if it is a part of the root.
  const Step *Death = nullptr;
};

/// Work uses a local of a function that has returned.
struct DanglingLoan {
  Loan Lent;
  /// Where the lambda is handed to the work.
  Location Handover;
  /// The wait that leaves the other tasks running when it throws, if any.
  const Event *Rethrow = nullptr;
  /// The work's use of the local, if it was passed by address, with no lambda.
  const Step *Use = nullptr;
};

using Fault =
    std::variant<NeverEnded, OverrideMissed, LeftRunning, ComponentLeftRunning,
                 NeverAwaited, EarlyEnd, WrongPhase, Hang, MissingHook,
                 DeadGlobal, UnsafeHandler, SkippedEnd, InvalidCall,
                 DanglingCallback, DanglingLoan>;

} // namespace lifecycle
