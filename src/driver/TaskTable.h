// The table of tasks, in words.
#pragma once

#include "findings/Finding.h"

namespace lifecycle {

struct Task;

struct TaskDescription {
  /// Where it is started.
  Location At;
  /// A heading, and then one indented line for each fact.
  std::vector<Note> Lines;
};

TaskDescription describeTask(const Task &Described);

} // namespace lifecycle
