// Objects of the project's own classes, which a class starts and stops whole.
#pragma once

#include "analyses/ConditionSolver.h"

namespace lifecycle {

/// Work that goes on until a method of its component is called.
struct LastingWork {
  StringRef Noun;
  Location StartedAt;
  /// The methods that may end it, the one beside the start first.
  llvm::SmallVector<StringRef, 2> Remedies;
  /// It holds a share in its object, which no destructor will then end.
  bool KeepsItself = false;
};

struct RunningComponent {
  /// The call of the component's start method.
  const Step *Start = nullptr;
  /// The subject's method that should stop it.
  const Trace *Stop = nullptr;
  LastingWork Work;
};

/// The components that a named start() starts, and that the stop() beside it
/// has no way of stopping. Each is judged by its own class's lifecycle, so this
/// reaches globals, and work too far from the subject to be followed. A
/// component that holds one of the handles in \p Except is left out.
std::vector<RunningComponent> findRunningComponents(const SubjectModel &Model,
                                                    const PlaceSet &Except);

} // namespace lifecycle
