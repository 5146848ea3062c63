// Whether ending a resource falls to the root.
#pragma once

#include "model/ResultTable.h"
#include "relations/Shutdown.h"

namespace lifecycle {

/// Whether every run that starts it also ends it.
bool isSelfContained(const RootModel &Model, const Resource &R);
/// Nothing if the root must end \p R.
std::optional<Excuse> excuseFromEnding(const RootModel &Model,
                                       const Resource &R);
/// False for a static member function too, which only helps its caller.
bool isMethod(const Function &F);
/// The named stop beside the named start that leads to \p Start, or null.
const EntryPoint *pairedStop(const RootModel &Model, const Step &Start);
/// In a struct or a module, the function that is there to end \p R, or null.
const EntryPoint *counterpartOf(const RootModel &Model, const Resource &R);

} // namespace lifecycle
