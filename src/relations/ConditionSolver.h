// Whether a test can ever come out differently, given who may still act.
#pragma once

#include "relations/Escape.h"

namespace lifecycle {

/// The access paths whose state \p Tests depend on.
AccessPathSet testedBy(llvm::ArrayRef<const Condition *> Tests);
/// Whether any part of \p Tests is of this \p Kind.
bool dependsOn(llvm::ArrayRef<const Condition *> Tests, Condition::Form Kind);
/// Whether \p Test is sure to come out as \p Outcome right after \p Write.
bool isSettledBy(const Step &Write, const Condition &Test, bool Outcome);
/// Whether \p P holds a bool, an enumeration or an atomic.
bool isFlag(const RootModel &Model, const AccessPath *P);
/// Whether \p P is the root's own raw pointer. Code that is given the object
/// cannot change the pointer.
bool isPrivatePointer(const RootModel &Model, const AccessPath &P);

class ConditionSolver {
public:
  /// Only the steps that \p MayAct takes can change anything.
  ConditionSolver(const RootModel &Model, StepFilter MayAct)
      : Model(Model), MayAct(MayAct) {}

  /// Takes input and errors as no reason for a change.
  ConditionSolver &ignoringOutside() {
    OutsideChanges = false;
    return *this;
  }
  /// For the question whether a program ever ends by itself. Only code that is
  /// followed is taken to set its flags.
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
  /// The first doubt on which an answer so far has rested.
  const std::optional<Doubt> &doubt() const { return Unsure; }

private:
  /// A test that may already hold does not end a loop by itself, but does not
  /// keep the other half of a conjunction from doing so.
  enum Feasibility : uint8_t { Never, MayHold, Changes };

  Feasibility feasibility(const Condition *Test, bool Wanted);
  Feasibility combine(const Condition &Test, bool Wanted);
  Feasibility ofState(const Condition &Test, bool Wanted);
  std::optional<Doubt> doubtAboutState(const AccessPath &P) const;

  const RootModel &Model;
  StepFilter MayAct;
  const AccessPath *Work = nullptr;
  /// The test at hand may be of any state of its place, not only of its truth.
  bool InDependence = false;
  bool AsService = false;
  bool OutsideChanges = true;
  std::optional<Doubt> Unsure;
  llvm::DenseMap<std::pair<const Condition *, unsigned>, Feasibility> Answers;
};

} // namespace lifecycle
