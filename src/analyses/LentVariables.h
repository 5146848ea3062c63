// Whether work can use a function's variable after that function has left.
#pragma once

#include "model/Ledger.h"

namespace lifecycle {

void auditLoans(const SubjectModel &Model, const Resource &Work, Ledger &Book);

} // namespace lifecycle
