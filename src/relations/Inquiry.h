// The ways in which code that is not followed could act on one access path.
// Only the files that implement Escape.h need this.

#pragma once

#include "relations/Escape.h"
#include "relations/EscapeRoutes.h"

namespace lifecycle {

class Inquiry {
public:
  Inquiry(const RootModel &Model, const AccessPath &P, Action A,
          llvm::ArrayRef<const Callee *> Remedies = {})
      : Model(Model), Index(Model.Index), Steps(Model.steps()), P(P), A(A),
        Remedies(Remedies) {}

  std::optional<Doubt> run(StepFilter InTime, Suspects Who) const;

private:
  bool isPossible() const;
  bool isDuty() const { return A == Action::End || A == Action::Wait; }
  std::optional<Doubt> byOutsider() const;
  std::optional<Doubt> byHolder() const;
  std::optional<Doubt> byIdleLambda() const;
  std::optional<Doubt> byHolderOfRoot() const;
  std::optional<Doubt> byUnseenPart() const;
  std::optional<Doubt> byCall(StepFilter InTime) const;
  std::optional<Doubt> byStranger(StepFilter InTime) const;
  std::optional<Doubt> byAlias() const;
  std::optional<Doubt> byDeclaration() const;
  std::optional<Doubt> byPointerIntoGlobal() const;
  bool isInsider(const Function &F) const;
  StepList findAbleCalls() const;

  const RootModel &Model;
  const ProgramIndex &Index;
  const EntryPointTable &Steps;
  const AccessPath &P;
  const Action A;
  /// If P is a project object, the methods that perform the action on it.
  const llvm::ArrayRef<const Callee *> Remedies;
  const EscapeRoutes Others{Model, P, A, Remedies};
};

} // namespace lifecycle
