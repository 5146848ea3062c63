#pragma once

namespace lifecycle {

/// \p Wanted, or fewer if memory or address space would not hold them; at
/// least 1.
unsigned affordableJobs(unsigned Wanted);

} // namespace lifecycle
