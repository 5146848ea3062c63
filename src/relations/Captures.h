// Whether work can use a function's variable after that function has left.
#pragma once

#include "model/ResultTable.h"

namespace lifecycle {

std::vector<DanglingLoan> findDanglingCaptures(const RootModel &Model,
                                               const Resource &Work);

} // namespace lifecycle
