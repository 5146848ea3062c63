// Whether the shutdown ends a resource, and waits for it.
#pragma once

#include "model/Ledger.h"

namespace lifecycle {

Verdict judgeEnded(const SubjectModel &Model, const Resource &R);
/// For work with a thread of its own.

} // namespace lifecycle
