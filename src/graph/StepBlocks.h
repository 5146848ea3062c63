// The blocks that hold all the steps of a root.
#pragma once

#include "graph/EventGraph.h"

namespace lifecycle {

/// In topological order, apart from the back edges.
std::vector<Block> buildBlocks(const EntryPoint &Root);

} // namespace lifecycle
