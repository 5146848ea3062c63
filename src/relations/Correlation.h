// Which outcomes a path may assume for a condition that cannot be evaluated.
#pragma once

#include "model/RootModel.h"
#include "relations/PathState.h"

namespace lifecycle {

/// The part of the owner's life that is being followed. It decides what may be
/// guessed.
enum class Stage : uint8_t {
  /// A constructor, a start method, or a function that is itself the root.
  Start,
  /// A method that is called later, on an object in any state.
  Shutdown,
  /// The resource's own thread.
  Work,
};

struct PathTest {
  Location At;
  /// One of the test's branches acts on the handle.
  bool Decides = false;
  /// It is a loop condition. Any loop is assumed to end eventually.
  bool OfLoop = false;
  /// The requested outcome leads to the resource's start or, once started, to
  /// its end. If it were impossible, the resource would never reach either.
  bool IsExpected = false;
};

class Correlation {
public:
  enum Answer : uint8_t {
    /// The condition may be correlated with the resource or an earlier guess.
    Related,
    /// The path continues, but learns nothing about the values tested.
    Presumed,
    /// The test reads nothing that may be correlated with the resource.
    Guessed,
  };

  Correlation(const RootModel &Model, const Resource &R);

  /// \p Asked is the term that is tested, or null if that is not known.
  Answer guess(const Term *Asked, bool Wanted, PathState &On,
               const PathTest &Where, Stage Following) const;

  bool isSetByStart(const AccessPath &P) const {
    return StartedWith.contains(&P);
  }

private:
  bool isFree(const Term &Asked, const PathState &On, Stage Following) const;
  bool isTied(const AccessPath &Read, const PathState &On,
              Stage Following) const;
  bool recordsStart(const AccessPath &P) const;
  bool isErrorReport(const Term &Asked, const AccessPath &Read) const;

  const RootModel &Model;
  const Resource &R;
  /// The access paths that the code which starts the resource changes or uses.
  llvm::DenseSet<const AccessPath *> StartedWith;
};

} // namespace lifecycle
