// Whether the globals outlive all that uses them.
#pragma once

#include "model/Ledger.h"

namespace lifecycle {

/// \p Returns says whether main can come to its end.
void auditTeardown(const SubjectModel &Program, bool Returns, Ledger &Book);

} // namespace lifecycle
