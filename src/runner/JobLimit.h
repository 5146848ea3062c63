#pragma once

#include "llvm/Support/Error.h"

namespace lifecycle {

/// An error if `ulimit -v` leaves no room for even one job.
llvm::Error requireAddressSpace();

/// \p Wanted, or fewer if memory or address space would not hold them; at
/// least 1.
unsigned affordableJobs(unsigned Wanted);

} // namespace lifecycle
