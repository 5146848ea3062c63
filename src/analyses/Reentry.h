// Whether a client is closed by a callback that it is itself running.
#pragma once

#include "model/Ledger.h"

namespace lifecycle {

void auditReentry(const SubjectModel &Model, const Resource &Client,
                  Ledger &Book);

} // namespace lifecycle
