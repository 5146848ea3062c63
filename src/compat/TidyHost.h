// What the clang-tidy of this LLVM version can do with the plugin's options.
#pragma once

#include "llvm/Config/llvm-config.h"

namespace lifecycle::compat {

inline constexpr bool HostVerifiesConfig = LLVM_VERSION_MAJOR >= 15;
/// From LLVM 22, --dump-config keeps only the options named after a check.
inline constexpr bool HostDumpsSharedOptions = LLVM_VERSION_MAJOR < 22;

} // namespace lifecycle::compat
