// Recognises shutdown functions and start functions by what they do.
#pragma once

#include "model/EntryPoint.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

/// Infers a role for each of \p Roots whose name does not imply one. A function
/// is a shutdown if it frees the object, or if it stops, joins or closes
/// something that it did not start.
void inferRoles(const ProgramIndex &Index, const AnalysisRoot &Analyzed,
                llvm::MutableArrayRef<EntryPoint> Roots);

} // namespace lifecycle
