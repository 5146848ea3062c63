// Tells the shutdown functions and the start functions by what they do.
#pragma once

#include "model/EntryPoint.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

/// Gives a role to each of \p Roots whose name has given it none. A function is
/// a shutdown if it stops, joins or closes what it does not start, or frees the
/// object.
void inferRoles(const ProgramIndex &Index, const AnalysisRoot &Analyzed,
                llvm::MutableArrayRef<EntryPoint> Roots);

} // namespace lifecycle
