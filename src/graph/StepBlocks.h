// Builds the basic blocks that hold the steps of an entry point.
#pragma once

#include "graph/EventGraph.h"

namespace lifecycle {

/// Returns the blocks in topological order, ignoring back edges.
std::vector<Block> buildBlocks(const EntryPoint &Root);

} // namespace lifecycle
