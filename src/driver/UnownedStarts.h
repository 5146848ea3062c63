// Counts the starts that belong to no root, so that none is left out.
#pragma once

#include "driver/RootStatus.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

struct StartSite;

/// A status, in which they are undecided, for each function with \p Sites
/// that none of \p Owners has to end.
std::vector<RootStatus> statusesOfUnowned(llvm::ArrayRef<StartSite> Sites,
                                          llvm::ArrayRef<RootStatus> Owners);

} // namespace lifecycle
