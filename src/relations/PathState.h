// Where one path has brought one resource, and the variables that guard it.
#pragma once

#include "memory/Term.h"
#include "model/Witness.h"
#include "relations/Range.h"
#include "llvm/ADT/STLExtras.h"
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
  /// Stored or returned, for a local descriptor.
  HandedOn,
};

struct Knowledge {
  Range Now;
  /// The value that it has instead if the last start turns out to have failed.
  std::optional<Range> OnFailure = std::nullopt;
  /// The term that a test of it depends on, where Now does not decide the test.
  /// Null if even that is not known.
  const Term *Origin = nullptr;

  bool operator==(const Knowledge &) const = default;
};

/// The steps of a path, from the last one back.
struct Trail {
  std::shared_ptr<const Trail> Before;
  PathStep Taken;
  /// It passes over something that is done to the resource.
  bool Skips = false;
  /// The test whose outcome was guessed, if one was.
  const Term *Guess = nullptr;
  /// That outcome is the expected one, so it agrees with all others that are.
  bool WasExpected = false;
  /// It is about one operand of a condition, and so is not shown as a note.
  bool IsOfOperand = false;
};

struct PathState;

/// A path has taken one side of a condition that may be tied to the handle in a
/// way that is not known, so it may be impossible.
struct Uncertainty {
  Location At;
  /// The condition's position in its graph, and the state before it. That is
  /// null once the path cannot become sure again.
  size_t Node = 0;
  std::shared_ptr<const PathState> Before;
};

/// States are never merged, so each one that is sure is a witness.
struct PathState {
  Status Is = Status::Idle;
  Status BeforeStart = Status::Idle;
  std::map<const void *, Knowledge> Variables;
  /// A guess has chosen whether something is done to the resource.
  bool HasGuessed = false;
  /// It has left a loop that starts many things before all were started.
  bool IsPartial = false;
  bool HasFailedStart = false;
  /// The opened descriptor is still in a local variable, and not yet in the
  /// handle.
  bool IsInLocal = false;
  /// It has taken the side of a test that does not start the resource.
  bool HasPassedStart = false;
  /// It was ended by a loop over all the elements that the handle stands for.
  bool EndedInRange = false;
  /// The return or throw by which it left a local descriptor's function. It
  /// keeps the exits apart, as each needs its own close.
  Location LeftAt;
  std::shared_ptr<const Trail> Path;
  std::optional<Uncertainty> Unsure;

  /// Whether the last start may yet turn out to have failed.
  bool isStartUntested() const {
    return llvm::any_of(Variables, [](const auto &Known) {
      return Known.second.OnFailure.has_value();
    });
  }
  void becomeUnsure(Location At, size_t Node) {
    if (!Unsure)
      Unsure = {At, Node, std::make_shared<PathState>(*this)};
  }
  void stayUnsure() {
    if (Unsure)
      Unsure->Before = nullptr;
  }
  void add(PathStep Taken, bool Skips = false) {
    Path = std::make_shared<Trail>(Trail{Path, Taken, Skips});
  }
  void addGuess(PathStep Taken, const Term *Guess, bool WasExpected) {
    Path = std::make_shared<Trail>(
        Trail{Path, Taken, false, Guess, WasExpected, true});
  }
  Witness witness() const {
    Witness Steps;
    for (const Trail *Last = Path.get(); Last; Last = Last->Before.get())
      if (!Last->IsOfOperand)
        Steps.insert(Steps.begin(), Last->Taken);
    return Steps;
  }
  /// Two paths to the same state have the same future.
  bool operator==(const PathState &Other) const {
    return Is == Other.Is && BeforeStart == Other.BeforeStart &&
           HasGuessed == Other.HasGuessed && IsPartial == Other.IsPartial &&
           HasFailedStart == Other.HasFailedStart &&
           IsInLocal == Other.IsInLocal &&
           HasPassedStart == Other.HasPassedStart &&
           EndedInRange == Other.EndedInRange && !Unsure == !Other.Unsure &&
           LeftAt == Other.LeftAt && Variables == Other.Variables;
  }
};

using PathStates = std::vector<PathState>;

} // namespace lifecycle
