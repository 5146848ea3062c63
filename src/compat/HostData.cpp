// The dynamic loader binds data symbols eagerly. A host that lacks one of these
// variables would skip the plugin, including its version check, and succeed. So
// these are fallbacks: a host's own definitions are found first and win.
#include "llvm/Config/llvm-config.h"
#include <cstdint>

namespace lifecycle::compat {

#if LLVM_VERSION_MAJOR < 19
uint64_t TopLevelSubCommand asm("_ZN4llvm2cl18TopLevelSubCommandE");
uint64_t FixedSeedOverride asm("_ZN4llvm7hashing6detail19fixed_seed_overrideE");
#endif

} // namespace lifecycle::compat
