// Where Clang's own headers, such as <stddef.h>, are.

#pragma once

#include <string>

namespace lifecycle {

/// The copy that came with this program, or else that of the LLVM that built
/// it.
const std::string &resourceDirectory();

} // namespace lifecycle
