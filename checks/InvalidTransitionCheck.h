#pragma once

#include "findings/Reporter.h"
#include "relations/HandlePaths.h"

namespace lifecycle {

/// Finds calls on a handle whose state does not allow them.
void findInvalidCalls(const RootModel &Model,
                      llvm::ArrayRef<HandlePaths> Handles,
                      ResultTable &Results);
void checkInvalidTransition(const RootModel &Model, const ResultTable &Results,
                            Reporter &Out);

} // namespace lifecycle
