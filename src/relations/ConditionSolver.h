// Whether a condition can change its value, given which steps may still run.
#pragma once

#include "relations/Escape.h"

namespace lifecycle {

/// The access paths whose state \p Tests depend on.
AccessPathSet testedBy(llvm::ArrayRef<const Condition *> Tests);
/// Whether any part of \p Tests is of this \p Kind.
bool dependsOn(llvm::ArrayRef<const Condition *> Tests, Condition::Form Kind);
/// Whether \p Test is certain to evaluate to \p Outcome right after \p Write.
bool isSettledBy(const Step &Write, const Condition &Test, bool Outcome);
/// Whether \p P holds a bool, an enumeration or an atomic.
bool isFlag(const RootModel &Model, const AccessPath *P);
/// Whether \p P is a raw pointer, or a smart pointer that owns its object.
bool isPointer(const RootModel &Model, const AccessPath &P);

/// Whether \p P is a private raw pointer member of the root. Code that is given
/// the pointee cannot change the pointer.
bool isPrivatePointer(const RootModel &Model, const AccessPath &P);

class ConditionSolver {
public:
  /// Only the steps that satisfy \p MayAct can change any state.
  ConditionSolver(const RootModel &Model, StepFilter MayAct)
      : Model(Model), MayAct(MayAct) {}

  /// Assumes that input and errors never change a condition.
  ConditionSolver &ignoringOutside() {
    OutsideChanges = false;
    return *this;
  }
  /// Sets the solver up to decide whether a program ever ends by itself. Only
  /// code that is followed is assumed to set the program's flags.
  ConditionSolver &asService() {
    AsService = true;
    return *this;
  }
  /// Counts only the stop requests that can be meant for \p Handle.
  ConditionSolver &forWork(const AccessPath *Handle) {
    Work = Handle;
    return *this;
  }

  bool canBecome(const Condition *Test, bool Wanted) {
    return feasibility(Test, Wanted) == Changes;
  }
  bool canBeLeft(const Step &Head);
  /// Whether \p Head begins a loop that nothing ends.
  bool isEndless(const Step &Head);
  /// The first doubt that any answer so far has depended on.
  const std::optional<Doubt> &doubt() const { return Unsure; }

private:
  /// MayHold means that a test may already hold. That does not end a loop by
  /// itself, but it lets the other operand of an && do so.
  enum Feasibility : uint8_t { Never, MayHold, Changes };

  Feasibility feasibility(const Condition *Test, bool Wanted);
  Feasibility combine(const Condition &Test, bool Wanted);
  Feasibility ofState(const Condition &Test, bool Wanted);
  std::optional<Doubt> doubtAboutState(const AccessPath &P) const;

  const RootModel &Model;
  StepFilter MayAct;
  const AccessPath *Work = nullptr;
  /// The current test may depend on any state of its variable, not just truth.
  bool InDependence = false;
  bool AsService = false;
  bool OutsideChanges = true;
  std::optional<Doubt> Unsure;
  llvm::DenseMap<std::pair<const Condition *, unsigned>, Feasibility> Answers;
};

} // namespace lifecycle
