// Finds the owners in a program.
#pragma once

#include "program/AnalysisRoot.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

/// Each main, and every other owner that may start something.
std::vector<AnalysisRoot> findRoots(const ProgramIndex &Index);

} // namespace lifecycle
