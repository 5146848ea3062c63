// Distinguishes each translation unit's copy of a header's static functions.
#pragma once

#include "facts/Facts.h"

namespace lifecycle {

/// Each unit compiles its own copy of such a function, with its own macros.
/// This makes their symbols depend on their bodies, so that linking merges only
/// identical copies.
void separateStaticCopies(Unit &Facts, StringRef MainFile);

} // namespace lifecycle
