// Whether work can use a function's variable after that function has left.
#pragma once

#include "model/Ledger.h"

namespace lifecycle {

std::vector<DanglingLoan> findDanglingCaptures(const SubjectModel &Model,
                                               const Resource &Work);

} // namespace lifecycle
