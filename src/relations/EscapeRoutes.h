// What code that is not followed is able to do to one access path.

#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// The steps that do \p A.
Activity stepsFor(Action A);

class EscapeRoutes {
public:
  /// \p Remedies are the methods that do it, for an object of the project's.
  EscapeRoutes(const RootModel &Model, const AccessPath &P, Action A,
               llvm::ArrayRef<const Callee *> Remedies)
      : Model(Model), Index(Model.Index), Steps(Model.steps()), P(P), A(A),
        Remedies(Remedies) {}

  /// For the code to which \p Escape lets something out.
  bool canDo(const Step &Escape, llvm::ArrayRef<Route> Ways) const;
  bool canDo(const Step &Escape) const {
    return canDo(Escape, Model.routes(Escape, P));
  }
  /// For a call that could come by the access path without being given it.
  bool canDoUngiven(const Step &Call) const;
  /// For a function whose body is visible, and which has come this \p Way.
  bool isInModRef(uint64_t Function, const Route &Way) const;
  /// For code that is not seen, and has come this \p Way.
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
  /// By function and way; the function 0 is any that is not seen.
  mutable llvm::DenseMap<
      std::tuple<uint64_t, const AccessPath *, const AccessPath *>, bool>
      Answers;
};

} // namespace lifecycle
