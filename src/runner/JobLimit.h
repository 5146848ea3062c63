#pragma once

#include "llvm/Support/Error.h"

namespace lifecycle {

/// An error if `ulimit -v` leaves no room for even one job.
llvm::Error requireAddressSpace();

/// Returns how many jobs fit in memory and address space, between 1 and
/// \p Wanted.
unsigned affordableJobs(unsigned Wanted);

} // namespace lifecycle
