// Whether each path ends a resource, and calls only what its status allows.
#pragma once

#include "model/Ledger.h"

namespace lifecycle {

/// Judges the resources that have no fault in \p Book yet.
void auditPaths(const SubjectModel &Model, Ledger &Book);

} // namespace lifecycle
