#pragma once

#include "findings/Reporter.h"
#include "relations/Contracts.h"

namespace lifecycle {

/// Owned work or an owned client that no shutdown method ends.
void findMissingStops(const SubjectModel &Model, Contracts &Terms,
                      Ledger &Book);
void checkMissingStop(const SubjectModel &Model, const Ledger &Book,
                      Reporter &Out);

} // namespace lifecycle
