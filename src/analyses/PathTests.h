// Which ways a test can go on one path.
#pragma once

#include "analyses/PathState.h"
#include "analyses/Slice.h"

namespace lifecycle {

/// What is being followed, which decides what may be guessed.
enum class Stage : uint8_t {
  /// A constructor, a start method, or the one function of a sequence.
  Start,
  /// A method that is called later, on an object in any state.
  Shutdown,
  /// The resource's own thread.
  Work,
};

/// A test that the path does not settle is guessed only if it reads nothing
/// that may be tied to the resource. Otherwise the path is given up.
class PathTests {
public:
  struct Test {
    Location At;
    /// One of its sides acts on the handle.
    bool Decides = false;
    /// A loop ends at some time, whatever it waits for.
    bool OfLoop = false;
  };

  PathTests(const SubjectModel &Model, const Resource &R,
            const Slice &Relevant);

  /// The states in which \p Worth is \p Wanted.
  PathStates assume(const Term &Worth, bool Wanted, PathState From,
                    const Test &Where);
  /// The states in which \p Target has been given \p Worth.
  PathStates bind(const void *Target, const Term &Worth, PathState From,
                  Location At);
  /// Other threads have had time to write.
  void forgetSharedGuards(PathState &State) const;

  Stage Following = Stage::Start;
  /// The first test at which a path was given up.
  Location GivenUpAt;

private:
  struct Sharing {
    /// Code that is not followed may write it.
    bool IsOpen = false;
    bool IsWrittenElsewhere = false;
    /// The constants that the work writes of its own accord.
    StepList ByWork;
  };

  Sharing sharingOf(const Place &Guard) const;
  Knowledge valueOf(const Term &Variable, const PathState &In) const;
  PathStates compare(const Term &Variable, Comparison Operator, int64_t Number,
                     PathState From, const Test &Where);
  PathStates assumeComparison(const Term &Worth, bool Wanted, PathState From,
                              const Test &Where);
  bool guess(const Term *Asked, bool Wanted, PathState &On, const Test &Where);
  bool mayGuess(const Term &Asked, bool Wanted, const PathState &On,
                const Test &Where) const;
  bool isTied(const Place &Read, const PathState &On) const;

  const SubjectModel &Model;
  const Resource &R;
  const Slice &Relevant;
  llvm::DenseMap<const void *, Sharing> Shared;
  /// What the code that starts the resource changes or uses.
  llvm::DenseSet<const Place *> StartedWith;
};

} // namespace lifecycle
