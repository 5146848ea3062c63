// The vocabulary in which the catalog describes calls.
#pragma once

#include <cstdint>

namespace lifecycle {

/// A set of things that a library call does to its handle. docs/catalog.md
/// defines them.
enum class Effect : uint64_t {
  None = 0,

  Start = 1ULL << 0,
  Stop = 1ULL << 1,
  StopAttached = 1ULL << 2,
  Request = 1ULL << 3,
  Interrupt = 1ULL << 4,
  Wait = 1ULL << 5,
  Detach = 1ULL << 6,
  Close = 1ULL << 7,
  Abort = 1ULL << 8,
  Once = 1ULL << 9,

  Block = 1ULL << 10,
  Serve = 1ULL << 11,
  Timed = 1ULL << 12,
  Unblock = 1ULL << 13,
  Wake = 1ULL << 14,
  WakeOne = 1ULL << 15,
  Poll = 1ULL << 16,
  Checkpoint = 1ULL << 17,
  Lock = 1ULL << 18,
  Unlock = 1ULL << 19,

  Post = 1ULL << 20,
  Attach = 1ULL << 21,
  Trigger = 1ULL << 22,
  Belong = 1ULL << 23,
  Adopt = 1ULL << 24,
  /// Code that is not visible may do anything to the handle.
  HandOver = 1ULL << 25,

  WatchSignal = 1ULL << 26,
  AwaitSignal = 1ULL << 27,
  Hook = 1ULL << 28,
  Unhook = 1ULL << 29,
  Gui = 1ULL << 30,
  Exit = 1ULL << 31,
  AtExit = 1ULL << 32,
  Shared = 1ULL << 33,
  Prompt = 1ULL << 34,
  Keep = 1ULL << 35,
  /// Its callback interrupts whatever the program is doing.
  InSignal = 1ULL << 36,
  Fork = 1ULL << 37,
  Interactive = 1ULL << 38,
  Rethrow = 1ULL << 39,
  Fleeting = 1ULL << 40,
  NotReentrant = 1ULL << 41,
  Partial = 1ULL << 42,
  Finite = 1ULL << 43,
  PendingOnly = 1ULL << 44,
  Mask = 1ULL << 45,
  NeedsMask = 1ULL << 46,
  Restarts = 1ULL << 47,
  Threaded = 1ULL << 48,
  /// The library goes on using the handle's memory after this close returns.
  Lingers = 1ULL << 49,
  /// Its callback releases the user data when the handle is ended.
  Releases = 1ULL << 50,
  Daemon = 1ULL << 51,
  Exec = 1ULL << 52,
  /// It does nothing but let time pass.
  Sleep = 1ULL << 53,
  /// It gives a queue a capacity.
  Limit = 1ULL << 54,
  /// It adds to a queue, and blocks while a queue with a capacity is full.
  Fill = 1ULL << 55,
  /// It can report a failure, but does not fail on a valid handle.
  Reliable = 1ULL << 56,
};

constexpr Effect operator|(Effect A, Effect B) {
  return Effect{static_cast<uint64_t>(A) | static_cast<uint64_t>(B)};
}
constexpr Effect operator&(Effect A, Effect B) {
  return Effect{static_cast<uint64_t>(A) & static_cast<uint64_t>(B)};
}
constexpr Effect operator~(Effect A) {
  return Effect{~static_cast<uint64_t>(A)};
}
constexpr bool hasAny(Effect Set, Effect Wanted) {
  return (Set & Wanted) != Effect::None;
}

} // namespace lifecycle
