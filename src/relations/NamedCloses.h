// What a call that is known only by its name, such as close(), does to a task.
#pragma once

#include "relations/Tasks.h"

namespace lifecycle {

/// Whether \p End is a close by its name only, and the code around it shows
/// that \p User expects it: as its request to stop, or as half of a reconnect.
bool isExpectedBy(const Task &User, const Step &End);

} // namespace lifecycle
