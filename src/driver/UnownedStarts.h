// Counts the starts that belong to no root, so that none is left out.
#pragma once

#include "driver/RootStatus.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

struct StartSite;

/// Counts each of \p Sites that none of \p Owners has to end. It is faulty if a
/// service starts it and has no shutdown hook. Otherwise it is undecided, and
/// its function is added to \p Owners.
void addUnownedStarts(llvm::ArrayRef<StartSite> Sites,
                      std::vector<RootStatus> &Owners);

} // namespace lifecycle
