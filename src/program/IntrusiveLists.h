// Whether a function links its argument into a list, or unlinks it.
#pragma once

#include "program/Program.h"

namespace lifecycle {

/// A function that does both, such as one that restarts a timer, links.
enum class Linkage : uint8_t {
  None,
  /// It stores the links of the entry elsewhere, as in `*p = entry->next`.
  Unlinks,
  /// It stores the address of the entry elsewhere, as in `head = entry`.
  Links,
};

/// What \p F, with its callees, does to the entry that \p Parameter points to.
Linkage linkageOf(const Program &Facts, const Function &F, unsigned Parameter);

} // namespace lifecycle
