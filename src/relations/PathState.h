// The state of one resource, and of the variables that guard it, on one path.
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
  /// For a client, this means open.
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
  /// The value to use instead if the last start turns out to have failed.
  std::optional<Range> OnFailure = std::nullopt;
  /// The term that a test of the variable depends on, if Now does not decide
  /// the test. Null if that is not known either.
  const Term *Origin = nullptr;

  bool operator==(const Knowledge &) const = default;
};

/// The steps of a path, from the last one back.
struct Trail {
  std::shared_ptr<const Trail> Before;
  PathStep Taken;
  /// This step skips an action on the resource.
  bool Skips = false;
  /// The test whose outcome was guessed, if one was.
  const Term *Guess = nullptr;
  /// The guessed outcome is the expected one. Such guesses never conflict.
  bool WasExpected = false;
  /// It is about one operand of a condition, and so is not shown as a note.
  bool IsOfOperand = false;
};

struct PathState;

/// A path has branched on a condition that may be correlated with the handle in
/// an unknown way, so the path may be infeasible.
struct Uncertainty {
  Location At;
  /// The condition's node in its graph, and the state before it. Before is null
  /// once the path cannot become sure again.
  size_t Node = 0;
  std::shared_ptr<const PathState> Before;
};

/// States are never merged, so each sure state can serve as a witness.
struct PathState {
  Status Is = Status::Idle;
  Status BeforeStart = Status::Idle;
  std::map<const void *, Knowledge> Variables;
  /// A guess has chosen whether something is done to the resource.
  bool HasGuessed = false;
  /// The path left a loop that starts many resources before it started all.
  bool IsPartial = false;
  bool HasFailedStart = false;
  /// The state has lost its variables before the start's result was tested.
  bool MayHaveFailed = false;
  /// The handle is a null pointer, so any call through it is invalid.
  bool IsHandleNull = false;
  /// The opened descriptor is still in a local variable, and not yet in the
  /// handle.
  bool IsInLocal = false;
  /// The path took a branch that skips the start of the resource.
  bool HasPassedStart = false;
  /// A loop over all the elements that the handle stands for has ended it.
  bool EndedInRange = false;
  /// The return or throw by which the path left the function that is the root.
  /// This keeps the exits' states distinct, as each exit needs its own close.
  Location LeftAt;
  std::shared_ptr<const Trail> Path;
  std::optional<Uncertainty> Unsure;

  /// Whether the last start may yet turn out to have failed.
  bool isStartUntested() const {
    return MayHaveFailed || llvm::any_of(Variables, [](const auto &Known) {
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
  /// Ignores Path, since two paths in the same state behave alike from here on.
  bool operator==(const PathState &Other) const {
    return Is == Other.Is && BeforeStart == Other.BeforeStart &&
           HasGuessed == Other.HasGuessed && IsPartial == Other.IsPartial &&
           HasFailedStart == Other.HasFailedStart &&
           MayHaveFailed == Other.MayHaveFailed &&
           IsHandleNull == Other.IsHandleNull && IsInLocal == Other.IsInLocal &&
           HasPassedStart == Other.HasPassedStart &&
           EndedInRange == Other.EndedInRange && !Unsure == !Other.Unsure &&
           LeftAt == Other.LeftAt && Variables == Other.Variables;
  }
};

using PathStates = std::vector<PathState>;

} // namespace lifecycle
