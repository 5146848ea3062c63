// What code that is not followed is able to do to one access path.

#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// The kinds of step that perform \p A.
Activity stepsFor(Action A);

class EscapeRoutes {
public:
  /// If \p P is a project object, \p Remedies are its methods that do \p A.
  EscapeRoutes(const RootModel &Model, const AccessPath &P, Action A,
               llvm::ArrayRef<const Callee *> Remedies)
      : Model(Model), Index(Model.Index), Steps(Model.steps()), P(P), A(A),
        Remedies(Remedies) {}

  /// Whether the code that receives \p Escape can perform the action.
  bool canDo(const Step &Escape, llvm::ArrayRef<Route> Ways) const;
  bool canDo(const Step &Escape) const {
    return canDo(Escape, Model.routes(Escape, P));
  }
  /// Whether \p Call can do so without being passed the access path.
  bool canDoUngiven(const Step &Call) const;
  /// Whether \p Function, whose body is visible, can do so through \p Way.
  bool isInModRef(uint64_t Function, const Route &Way) const;
  /// Whether unseen code can do so through \p Way.
  bool isOffered(const Route &Way) const;
  bool isRestart(const Step &End) const;
  MemberName nameOf(const AccessPath &Member) const;

private:
  bool isDoneSomewhere(const AccessPath &Member,
                       AccessKind Also = AccessKind::None) const;
  bool mayAccess(uint64_t Function, const AccessPath &Member,
                 AccessKind Wanted) const;
  bool mayEnter(uint64_t Function, const AccessPath &Member) const;
  bool mayComeBy(uint64_t Function, const Route &Way) const;
  bool readModRef(uint64_t Function, const Route &Way) const;
  bool isOutOfBasesReach(const Event &Call, const Route &Way) const;
  bool isThroughRoot(const Route &Way) const;
  bool isOfferedByRoot() const;
  bool findOffer(const Route &Way) const;

  const RootModel &Model;
  const ProgramIndex &Index;
  const EntryPointTable &Steps;
  const AccessPath &P;
  const Action A;
  const llvm::ArrayRef<const Callee *> Remedies;
  mutable llvm::DenseMap<std::pair<const AccessPath *, unsigned>,
                         const SymbolSet *>
      Accessors;
  /// A cache keyed by function and route. Function 0 means any unseen code.
  mutable llvm::DenseMap<
      std::tuple<uint64_t, const AccessPath *, const AccessPath *>, bool>
      Answers;
};

} // namespace lifecycle
