// Finds the owners in a program.
#pragma once

#include "program/ProgramIndex.h"
#include "program/Subject.h"

namespace lifecycle {

/// Each main, and every other owner that may start something.
std::vector<Subject> findSubjects(const ProgramIndex &Index);

} // namespace lifecycle
