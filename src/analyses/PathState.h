// Where one path has brought one resource, and the variables that guard it.
#pragma once

#include "analyses/Range.h"
#include "memory/Term.h"
#include "model/Witness.h"
#include <map>
#include <memory>

namespace lifecycle {

enum class Status : uint8_t {
  Idle,
  /// Open, for a client.
  Running,
  Ended,
  /// Ended, and its handle has been overwritten since.
  Cleared,
  Detached,
};

struct Knowledge {
  Range Now;
  /// What it is instead if the last start turns out to have failed.
  std::optional<Range> OnFailure = std::nullopt;
  /// What a test of it asks, where Now does not answer. Null if even that is
  /// not known.
  const Term *Origin = nullptr;

  bool operator==(const Knowledge &) const = default;
};

/// The hops of a path, from the last one back.
struct Trail {
  std::shared_ptr<const Trail> Before;
  Hop Taken;
  /// It passes over something that is done to the resource.
  bool Skips = false;
  /// The test whose outcome was guessed, if one was.
  const Term *Guess = nullptr;
  /// That outcome is the expected one, so it agrees with all others that are.
  bool WasExpected = false;
};

/// A path is followed only while each of its tests could go as it does, so
/// states are never merged: every state is a witness.
struct PathState {
  Status Is = Status::Idle;
  Status BeforeStart = Status::Idle;
  std::map<const void *, Knowledge> Variables;
  /// A guess has chosen whether something is done to the resource.
  bool HasGuessed = false;
  /// It has left a loop that starts many things before all were started.
  bool IsPartial = false;
  bool HasFailedStart = false;
  /// It has taken the side of a test that does not start the resource.
  bool HasPassedStart = false;
  std::shared_ptr<const Trail> Path;

  void add(Hop Taken, bool Skips = false) {
    Path = std::make_shared<Trail>(Trail{Path, Taken, Skips});
  }
  void addGuess(Hop Taken, const Term *Guess, bool WasExpected) {
    Path =
        std::make_shared<Trail>(Trail{Path, Taken, false, Guess, WasExpected});
  }
  Witness witness() const {
    Witness Hops;
    for (const Trail *Last = Path.get(); Last; Last = Last->Before.get())
      Hops.insert(Hops.begin(), Last->Taken);
    return Hops;
  }
  /// Two paths to the same state have the same future.
  bool operator==(const PathState &Other) const {
    return Is == Other.Is && BeforeStart == Other.BeforeStart &&
           HasGuessed == Other.HasGuessed && IsPartial == Other.IsPartial &&
           HasFailedStart == Other.HasFailedStart &&
           HasPassedStart == Other.HasPassedStart &&
           Variables == Other.Variables;
  }
};

using PathStates = std::vector<PathState>;

} // namespace lifecycle
