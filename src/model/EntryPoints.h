// Where the world enters a subject.
#pragma once

#include "interpret/Interpreter.h"
#include "model/Trace.h"

namespace lifecycle {

/// Summarises each entry point, and returns traces that are not yet laid out.
/// The shutdown goes first, so that the budget is spent on it first.
std::vector<Trace> runEntryPoints(const ProgramIndex &Index,
                                  const Subject &Judged, Interpreter &Code);

} // namespace lifecycle
