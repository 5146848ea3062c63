// What an event does: a library's effects, or an event kind of the language
// itself.
#pragma once

#include "catalog/Effect.h"
#include <compare>

namespace lifecycle {

/// A set of actions that the language defines, and not the catalog.
enum class EventKind : uint32_t {
  None = 0,
  /// Code that is not followed can get at the access path.
  Escape = 1U << 0,
  /// Names a member or a global.
  Read = 1U << 1,
  /// Passes the access path to a library.
  Use = 1U << 2,
  Write = 1U << 3,
  Destroy = 1U << 4,
  /// Ownership of the access path passes to other code.
  GiveAway = 1U << 5,
  /// Calls a function of the project whose body is not visible, or not
  /// followed.
  Unseen = 1U << 6,
  Loop = 1U << 7,
  Throw = 1U << 8,
  /// Runs an application object that has a method to enable shutdown hooks.
  OfferHook = 1U << 9,
  /// Calls an uncatalogued library function whose name refers to signals.
  MayHook = 1U << 10,
  ReturnToCaller = 1U << 11,
  /// Emits one of the project's signals, to which an owner may attach anything.
  EmitSignal = 1U << 12,
  /// Calls a bootstrap or shutdown method of another of the project's objects.
  Delegate = 1U << 13,
  /// Skips a call that is passed nothing that belongs to the root.
  Skip = 1U << 14,
  /// Allocates or frees, or makes a call that a signal handler must not.
  Unsafe = 1U << 15,
  /// Copies a handle into Source, or returns it from the entry point.
  Store = 1U << 16,
};

/// What an event does, or what a search looks for.
struct Activity {
  constexpr Activity() = default;
  constexpr Activity(EventKind Kinds, Effect Effects = Effect::None)
      : Kinds(Kinds), Effects(Effects) {}
  constexpr Activity(Effect Effects) : Effects(Effects) {}

  auto operator<=>(const Activity &) const = default;

  EventKind Kinds = EventKind::None;
  Effect Effects = Effect::None;
};

constexpr EventKind operator|(EventKind A, EventKind B) {
  return static_cast<EventKind>(static_cast<unsigned>(A) |
                                static_cast<unsigned>(B));
}
constexpr Activity operator|(EventKind A, Effect B) { return {A, B}; }
constexpr Activity operator|(Effect A, EventKind B) { return {B, A}; }
constexpr Activity operator|(Activity A, Activity B) {
  return {A.Kinds | B.Kinds, A.Effects | B.Effects};
}
constexpr bool hasAny(Activity Set, Activity Wanted) {
  return hasAny(Set.Effects, Wanted.Effects) ||
         (static_cast<unsigned>(Set.Kinds) &
          static_cast<unsigned>(Wanted.Kinds)) != 0;
}

} // namespace lifecycle
