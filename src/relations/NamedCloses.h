// What a call that is known only by its name, such as close(), does to a task.
#pragma once

#include "relations/Tasks.h"

namespace lifecycle {

/// Whether \p End is a close only by its name, and the surrounding code shows
/// that \p User expects it, as a stop request or as part of a reconnect.
bool isExpectedBy(const Task &User, const Step &End);

} // namespace lifecycle
