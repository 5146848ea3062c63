// The table of tasks: what each piece of work runs, uses and waits on.
#pragma once

#include "relations/Ending.h"

namespace lifecycle {

struct Task {
  Task(const RootModel &Model, const Resource &Work);

  /// The first step of its own, or of a callback that runs on it, that
  /// \p Accept takes.
  const Step *find(StepFilter Accept) const {
    return Work.findInBody(Accept, /*WithPosted=*/true);
  }
  /// Whether a run of it can be under way at \p S, a step of the shutdown.
  Answer mayRunDuring(const Step &S) const;
  /// A step that takes an element of \p Container, and does not hold \p
  /// Without.
  const Step *findElementAccess(const AccessPath &Container,
                                const AccessPath *Without = nullptr) const;
  /// Whether it holds a mutex that \p End holds too whenever it uses what
  /// \p End ends, and looks first whether that is still there.
  bool isExcludedFrom(const Step &End) const;

  const RootModel &Model;
  const Resource &Work;
  /// How the owner's shutdown ends it.
  const Ending Ended;
  /// The steps after which it is over, in whichever function: its joins or, if
  /// its library offers none, its stops.
  StepList Joins;
  /// Its first use of each of the owner's access paths, and of the objects
  /// around.
  llvm::MapVector<const AccessPath *, const Step *> Uses;
};

/// One for each handle of work. A project's wrapper around a thread has a
/// handle in each object that holds it, and so gives a task for each.
std::deque<Task> findTasks(const RootModel &Model);

} // namespace lifecycle
