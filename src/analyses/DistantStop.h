// What the shutdown may do in code that the interpreter did not follow.
#pragma once

#include "model/SubjectModel.h"

namespace lifecycle {

/// Whether the named shutdown methods may lead to a call of one of \p Remedies
/// on \p Component, whose class is \p Of. This asks the call graph, which knows
/// classes but not objects.
bool mayBeStoppedAfar(const SubjectModel &Model, const Place *Component,
                      const Class &Of, llvm::ArrayRef<StringRef> Remedies);

} // namespace lifecycle
