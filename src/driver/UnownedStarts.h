// Counts the starts that belong to no root, so that none is left out.
#pragma once

#include "driver/RootStatus.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

struct StartSite;

/// Returns a status for each function that has \p Sites which none of \p Owners
/// has to end. Those resources are undecided.
std::vector<RootStatus> statusesOfUnowned(llvm::ArrayRef<StartSite> Sites,
                                          llvm::ArrayRef<RootStatus> Owners);

} // namespace lifecycle
