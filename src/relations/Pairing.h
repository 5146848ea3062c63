// Which function is meant to undo a start.

#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Whether \p F is a non-static method. A static one only helps its caller.
bool isMethod(const Function &F);
/// The stop method paired by name with the method leading to \p Start, or null.
const EntryPoint *pairedStop(const RootModel &Model, const Step &Start);
/// In a struct or a module, the function that is meant to end \p R, or null.
const EntryPoint *counterpartOf(const RootModel &Model, const Resource &R);

} // namespace lifecycle
