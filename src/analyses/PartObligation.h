// Whether a stop() ends the project's objects that the start() beside it
// starts.
#pragma once

#include "model/Ledger.h"
#include "relations/Contracts.h"

namespace lifecycle {

/// Each part is known by its class's contract, so this reaches globals, and
/// work too far from the subject to be followed.
void auditParts(const SubjectModel &Model, Contracts &Terms, Ledger &Book);

} // namespace lifecycle
