// Fills in the ledger for the checks that do not yet read the relations.
#pragma once

#include "model/Ledger.h"
#include "relations/Contracts.h"

namespace lifecycle {

/// Finds where a program runs until it is told to end, and follows SIGTERM.
void auditRun(SubjectModel &Program, Ledger &Book);
/// Leaves out the faults that those in \p Book account for.
void auditEndsAndPaths(const SubjectModel &Model, Contracts &Terms,
                       Ledger &Book);

/// The places whose missing or early end a hang already accounts for.
PlaceSet causesOfHangs(const Ledger &Book);

} // namespace lifecycle
