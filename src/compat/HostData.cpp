// The loader binds data at once, so a host that lacks a variable would skip the
// plugin, with its version guard, and pass. These stand in for such variables.
// A host that has them comes first in the search, and its own are used.
#include "llvm/Config/llvm-config.h"
#include <cstdint>

namespace lifecycle::compat {

#if LLVM_VERSION_MAJOR < 19
uint64_t TopLevelSubCommand asm("_ZN4llvm2cl18TopLevelSubCommandE");
uint64_t FixedSeedOverride asm("_ZN4llvm7hashing6detail19fixed_seed_overrideE");
#endif

} // namespace lifecycle::compat
