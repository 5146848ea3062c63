// Whether a callback can run after the object that it points to is gone.
#pragma once

#include "model/Ledger.h"

namespace lifecycle {

void auditCallbacks(const SubjectModel &Model, Ledger &Book);

} // namespace lifecycle
