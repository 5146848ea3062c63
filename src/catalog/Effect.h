// The vocabulary in which the catalog describes calls, and the model reasons.
#pragma once

#include <cstdint>

namespace lifecycle {

/// A set of things that a step does to its handle. docs/catalog.md defines
/// those that a catalog can name.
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
  /// Code that cannot be seen may do anything to the place.
  Escape = 1ULL << 25,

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

  // The rest come from the language, not from the catalog.

  /// Names a member or a global.
  Read = 1ULL << 40,
  /// Passes the place to a library.
  Use = 1ULL << 41,
  Write = 1ULL << 42,
  Destroy = 1ULL << 43,
  /// Someone else keeps the place from now on.
  GiveAway = 1ULL << 44,
  /// Calls a function of the project whose body is not visible.
  Unseen = 1ULL << 45,
  Loop = 1ULL << 46,
  Throw = 1ULL << 47,
  /// Runs an application object that has a method to enable shutdown hooks.
  OfferHook = 1ULL << 48,
  /// Calls an uncatalogued library function whose name speaks of signals.
  MayHook = 1ULL << 49,
  /// A method returns the place to its caller.
  Expose = 1ULL << 50,
  /// The other effects are those of a library's destructor.
  Implied = 1ULL << 51,
  /// Emits one of the project's signals, to which an owner may attach anything.
  Announce = 1ULL << 52,
  /// Calls a bootstrap or shutdown method of another of the project's objects.
  Delegate = 1ULL << 53,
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
