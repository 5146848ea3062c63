// Tells apart the copies that units have of a header's static functions.
#pragma once

#include "facts/Facts.h"

namespace lifecycle {

/// Each unit has its own copy of such a function, made with its own macros.
/// This makes their symbols depend on their bodies, so that linking merges only
/// the copies that are alike.
void separateStaticCopies(Unit &Facts, StringRef MainFile);

} // namespace lifecycle
