// What code that is not followed is able to do to one place.

#pragma once

#include "model/SubjectModel.h"

namespace lifecycle {

/// The steps that do \p A.
Activity stepsFor(Action A);

class EscapeRoutes {
public:
  /// \p Remedies are the methods that do it, for an object of the project's.
  EscapeRoutes(const SubjectModel &Model, const Place &P, Action A,
               llvm::ArrayRef<const Callee *> Remedies)
      : Model(Model), Index(Model.Index), Steps(Model.steps()), P(P), A(A),
        Remedies(Remedies) {}

  /// For the code to which \p Escape lets something out.
  bool canDo(const Step &Escape, llvm::ArrayRef<Route> Ways) const;
  bool canDo(const Step &Escape) const {
    return canDo(Escape, Model.routes(Escape, P));
  }
  /// For a call that could come by the place without being given it.
  bool canDoUngiven(const Step &Call) const;
  /// For a function whose body is visible, and which has come this \p Way.
  bool isInFootprint(uint64_t Function, const Route &Way) const;
  /// For code that is not seen, and has come this \p Way.
  bool isOffered(const Route &Way) const;
  bool isRestart(const Step &End) const;
  MemberName nameOf(const Place &Member) const;

private:
  bool isDoneSomewhere(const Place &Member, Touch Also = Touch::None) const;
  bool mayTouch(uint64_t Function, const Place &Member, Touch Wanted) const;
  bool mayEnter(uint64_t Function, const Place &Member) const;
  bool mayComeBy(uint64_t Function, const Route &Way) const;
  bool readFootprint(uint64_t Function, const Route &Way) const;
  bool isOutOfBasesReach(const Event &Call, const Route &Way) const;
  bool isThroughSubject(const Route &Way) const;
  bool isOfferedBySubject() const;
  bool findOffer(const Route &Way) const;

  const SubjectModel &Model;
  const ProgramIndex &Index;
  const Traces &Steps;
  const Place &P;
  const Action A;
  const llvm::ArrayRef<const Callee *> Remedies;
  mutable llvm::DenseMap<std::pair<const Place *, unsigned>, const SymbolSet *>
      Touchers;
  /// By function and way; the function 0 is any that is not seen.
  mutable llvm::DenseMap<std::tuple<uint64_t, const Place *, const Place *>,
                         bool>
      Answers;
};

} // namespace lifecycle
