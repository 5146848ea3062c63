// Turns the nested regions of a root into blocks and edges.
#pragma once

#include "graph/EventGraph.h"

namespace lifecycle {

/// In topological order, apart from the back edges.
std::vector<Block> buildBlocks(const Trace &Root);

} // namespace lifecycle
