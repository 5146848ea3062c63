// Finds the assumptions that keep a resource from being clean, though it has no
// fault and no doubt.
#pragma once

#include "model/ResultTable.h"

namespace lifecycle {

/// Marks the verdicts that prove less than they seem to: only an error path
/// ends the resource, or they rely on a guess or on a limit.
void markAssumptions(const RootModel &Model, ResultTable &Results);

} // namespace lifecycle
