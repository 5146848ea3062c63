// Which outcomes of a test a path may take, where nothing settles the test.
#pragma once

#include "model/RootModel.h"
#include "relations/PathState.h"

namespace lifecycle {

/// The part of the owner's life that is being followed. It decides what may be
/// guessed.
enum class Stage : uint8_t {
  /// A constructor, a start method, or the one function of a sequence.
  Start,
  /// A method that is called later, on an object in any state.
  Shutdown,
  /// The resource's own thread.
  Work,
};

struct PathTest {
  Location At;
  /// One of its sides acts on the handle.
  bool Decides = false;
  /// A loop ends at some time, whatever it waits for.
  bool OfLoop = false;
  /// The outcome that is asked for leads on to the start or, from there, to the
  /// end. If it could not occur, the resource would never come to either.
  bool IsExpected = false;
};

class Correlation {
public:
  enum Answer : uint8_t {
    /// The condition may be tied to the resource, or to an earlier guess.
    Related,
    /// The path goes on, and has learnt nothing of what the test reads.
    Presumed,
    /// The test reads nothing that may be tied to the resource.
    Guessed,
  };

  Correlation(const RootModel &Model, const Resource &R);

  /// \p Asked is null if not even that is known.
  Answer guess(const Term *Asked, bool Wanted, PathState &On,
               const PathTest &Where, Stage Following) const;

  bool isSetByStart(const AccessPath &P) const {
    return StartedWith.contains(&P);
  }

private:
  bool isFree(const Term &Asked, const PathState &On, Stage Following) const;
  bool isTied(const AccessPath &Read, const PathState &On,
              Stage Following) const;
  bool isErrorReport(const Term &Asked, const AccessPath &Read) const;

  const RootModel &Model;
  const Resource &R;
  /// The access paths that the code which starts the resource changes or uses.
  llvm::DenseSet<const AccessPath *> StartedWith;
};

} // namespace lifecycle
