// Tells a project's tests and examples from the code that its users run.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifecycle {

/// Whether \p Path, from the project's root, is that of a test, an example or a
/// benchmark: `examples/echo.c`, `src/UnitTests/Main.cpp`, `src/queue_test.cc`.
bool isTestOrExample(llvm::StringRef Path);

} // namespace lifecycle
