// Evaluates conditions on one path, from the known values of the guards.
#pragma once

#include "graph/Slice.h"
#include "relations/Correlation.h"

namespace lifecycle {

/// A path becomes unsure at a condition that it can neither evaluate nor guess.
class GuardValues {
public:
  GuardValues(const RootModel &Model, const Resource &R, const Slice &Relevant);

  /// The states in which \p Computed is \p Wanted.
  PathStates assume(const Term &Computed, bool Wanted, PathState From,
                    const PathTest &Where);
  /// The states after \p Computed is assigned to \p Target.
  PathStates bind(const void *Target, const Term &Computed, PathState From,
                  Location At);
  /// Forgets the guards that other threads may have written in the meantime.
  void forgetSharedGuards(PathState &State) const;

  Stage Following = Stage::Start;
  /// The index of the node that is being followed.
  size_t Position = 0;

private:
  struct Sharing {
    /// Code that is not followed may write it.
    bool IsOpen = false;
    bool IsWrittenElsewhere = false;
    /// The writes of constants that the work makes without outside help.
    StepList ByWork;
  };

  Sharing sharingOf(const AccessPath &Guard) const;
  Knowledge valueOf(const Term &Variable, const PathState &In) const;
  PathStates afterWritesByWork(const Term &Variable,
                               const PathState &From) const;
  PathStates compare(const Term &Variable, Comparison Operator, int64_t Number,
                     PathState From, const PathTest &Where);
  PathStates assumeComparison(const Term &Computed, bool Wanted, PathState From,
                              const PathTest &Where);
  Correlation::Answer guess(const Term *Asked, bool Wanted, PathState &On,
                            const PathTest &Where);

  const RootModel &Model;
  const Resource &R;
  const Slice &Relevant;
  llvm::DenseMap<const void *, Sharing> Shared;
  const Correlation Ties;
};

} // namespace lifecycle
