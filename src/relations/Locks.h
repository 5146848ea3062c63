// Which mutexes a thread holds at a step.
#pragma once

#include "model/EntryPoint.h"

namespace lifecycle {

/// The mutexes that are held on every path to \p S.
const LockSet &locksHeldAt(const Step &S);
/// The mutexes that stay locked while \p Wait waits. It is a call that blocks,
/// or the head of a loop; a wait on a condition variable releases its mutex.
LockSet locksHeldDuring(const Step &Wait);

bool holds(const Step &S, const AccessPath *Mutex);
bool hasMutex(const LockSet &Held, const AccessPath *Mutex);

/// Whether each function that changes \p State changes it back, as the users of
/// a home-made lock do.
bool isHeldLikeLock(const EntryPointTable &Steps, const AccessPath &State);

} // namespace lifecycle
