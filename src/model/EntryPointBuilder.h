// Where the world enters a root.
#pragma once

#include "interpret/Interpreter.h"
#include "model/EntryPoint.h"

namespace lifecycle {

/// Summarises each entry point, and returns entry points that are not yet laid
/// out. The shutdown goes first, so that the budget is spent on it first.
std::vector<EntryPoint> runEntryPoints(const ProgramIndex &Index,
                                       const AnalysisRoot &Analyzed,
                                       Interpreter &Code);

} // namespace lifecycle
