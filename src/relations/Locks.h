// Which mutexes a thread holds at a step.
#pragma once

#include "model/Trace.h"

namespace lifecycle {

/// Those that are held on every path to \p S.
const LockSet &locksHeldAt(const Step &S);
bool holds(const Step &S, const Place *Mutex);
bool hasMutex(const LockSet &Held, const Place *Mutex);

} // namespace lifecycle
