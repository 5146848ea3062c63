// Which mutexes a thread holds at a step.
#pragma once

#include "model/EntryPoint.h"

namespace lifecycle {

/// The mutexes that are held on every path to \p S.
const LockSet &locksHeldAt(const Step &S);
bool holds(const Step &S, const AccessPath *Mutex);
bool hasMutex(const LockSet &Held, const AccessPath *Mutex);

} // namespace lifecycle
