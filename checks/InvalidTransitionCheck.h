#pragma once

#include "findings/Reporter.h"
#include "relations/HandlePaths.h"

namespace lifecycle {

/// A call on a handle whose state forbids it.
void findInvalidCalls(const SubjectModel &Model,
                      llvm::ArrayRef<HandlePaths> Handles, Ledger &Book);
void checkInvalidTransition(const SubjectModel &Model, const Ledger &Book,
                            Reporter &Out);

} // namespace lifecycle
