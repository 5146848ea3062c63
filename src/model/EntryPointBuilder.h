// Finds the entry points through which outside code can run a root's code.
#pragma once

#include "interpret/Interpreter.h"
#include "model/EntryPoint.h"

namespace lifecycle {

/// Summarises each entry point and returns them, not yet inlined into steps.
/// The shutdown goes first, so that the budget is spent on it first.
std::vector<EntryPoint> runEntryPoints(const ProgramIndex &Index,
                                       const AnalysisRoot &Analyzed,
                                       Interpreter &Code);

} // namespace lifecycle
