// Tells a project's tests, examples and vendored libraries from its own
// product.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifecycle {

/// Whether \p Path, from the project's root, is that of a test, an example or a
/// benchmark: `examples/echo.c`, `src/UnitTests/Main.cpp`, `src/queue_test.cc`.
bool isTestOrExample(llvm::StringRef Path);

/// Whether \p Path, from the project's root, is in a copy of another project:
/// `third_party/loguru/loguru.cpp`, `deps/hiredis/net.c`.
bool isVendored(llvm::StringRef Path);

} // namespace lifecycle
