// Moves the calls with which both sides of an `if` end to after the `if`.
#pragma once

#include "interpret/Summary.h"

namespace lifecycle {

/// Removes the longest common tail that holds a call from both regions, and
/// returns it. In this code, stop() does not depend on the condition:
///
///   if (verbose) { log(); stop(); } else { stop(); }
std::vector<Item> takeCommonTail(Region &Then, Region &Else);

} // namespace lifecycle
