// Whether the handlers of the signals that end a program are safe.
#pragma once

#include "model/Ledger.h"

namespace lifecycle {

void auditHandlers(const SubjectModel &Model, Ledger &Book);

} // namespace lifecycle
