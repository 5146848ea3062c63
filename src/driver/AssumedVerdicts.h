// Finds the assumptions that keep a resource from being clean, though it has no
// fault and no doubt.
#pragma once

#include "driver/RootStatus.h"
#include "model/ResultTable.h"

namespace lifecycle {

/// Returns why \p Owed, the entries of \p R, do not prove that it is ended:
/// only an error path ends it, or they rely on a guess or on a limit.
std::optional<Question> findAssumption(const RootModel &Model,
                                       const Resource &R,
                                       llvm::ArrayRef<const Entry *> Owed);

} // namespace lifecycle
