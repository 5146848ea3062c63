// The table of tasks: what each piece of work runs, uses and waits on.
#pragma once

#include "relations/Ending.h"

namespace lifecycle {

struct Task {
  Task(const RootModel &Model, const Resource &Work);

  /// The first step that satisfies \p Accept, in the task's own code or in a
  /// callback posted to it.
  const Step *find(StepFilter Accept) const {
    return Work.findInBody(Accept, /*WithPosted=*/true);
  }
  /// Whether the task can be running at \p S, a step of the shutdown.
  Answer mayRunDuring(const Step &S) const;
  /// Finds a step that reads an element of \p Container without holding the
  /// mutex \p Without.
  const Step *findElementAccess(const AccessPath &Container,
                                const AccessPath *Without = nullptr) const;

  const RootModel &Model;
  const Resource &Work;
  /// How the owner's shutdown ends it.
  const Ending Ended;
  /// The steps, in any function, after which the task has finished: its joins
  /// or, if its library has no join, its stops.
  StepList Joins;
  /// The task's first use of each of the owner's access paths, and of the
  /// objects that contain them.
  llvm::MapVector<const AccessPath *, const Step *> Uses;
};

/// Returns one task for each handle of work. A project's thread wrapper has a
/// handle in each object that holds it, and so gives a task for each.
std::deque<Task> findTasks(const RootModel &Model);

} // namespace lifecycle
