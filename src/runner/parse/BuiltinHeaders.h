// Where Clang's own headers, such as <stddef.h>, are.

#pragma once

#include <string>

namespace lifecycle {

/// Returns the resource directory that ships with this program, or else that of
/// the LLVM that built it.
const std::string &resourceDirectory();

} // namespace lifecycle
