// Whether a mutex keeps a task away from an object that the shutdown ends.
#pragma once

#include "relations/Tasks.h"

namespace lifecycle {

/// Whether \p User uses the object that \p End ends only under a mutex, and the
/// shutdown uses that mutex to put the object out of its reach.
bool isExcludedFrom(const Task &User, const Step &End);

} // namespace lifecycle
