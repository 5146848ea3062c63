// Whether work can use a function's local after that function has returned.
#pragma once

#include "model/ResultTable.h"

namespace lifecycle {

std::vector<DanglingLoan> findDanglingCaptures(const RootModel &Model,
                                               const Resource &Work);

} // namespace lifecycle
