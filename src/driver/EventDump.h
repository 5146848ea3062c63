// The events of one owner, as the relations see them.
#pragma once

#include "findings/Finding.h"

namespace lifecycle {

class RootModel;

/// Adds a line for each root, and indented lines for its calls, branches, loops
/// and events.
void dumpEvents(const RootModel &Model, std::vector<Note> &Lines);

} // namespace lifecycle
