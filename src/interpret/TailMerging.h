// Sinks the calls that end both branches of an `if` to after the `if`.
#pragma once

#include "interpret/Summary.h"

namespace lifecycle {

/// Removes and returns the longest common tail of the two regions, if it
/// contains a call. In this code, stop() does not depend on the condition:
///
///   if (verbose) { log(); stop(); } else { stop(); }
std::vector<Item> takeCommonTail(Region &Then, Region &Else);

} // namespace lifecycle
