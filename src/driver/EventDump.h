// The events of one owner, as the relations see them.
#pragma once

#include "findings/Finding.h"

namespace lifecycle {

class SubjectModel;

/// Adds a line for each root, and indented lines for its calls, branches, loops
/// and events.
void dumpEvents(const SubjectModel &Model, std::vector<Note> &Lines);

} // namespace lifecycle
