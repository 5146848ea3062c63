// Whether the root is responsible for ending a resource.
#pragma once

#include "model/ResultTable.h"
#include "relations/Shutdown.h"

namespace lifecycle {

/// Whether every entry point that starts \p R also ends it.
bool isSelfContained(const RootModel &Model, const Resource &R);
/// Why the root need not end \p R, or nullopt if it must.
std::optional<Excuse> excuseFromEnding(const RootModel &Model,
                                       const Resource &R);
/// Whether \p F is a non-static method. A static one only helps its caller.
bool isMethod(const Function &F);
/// The stop method paired by name with the method leading to \p Start, or null.
const EntryPoint *pairedStop(const RootModel &Model, const Step &Start);
/// In a struct or a module, the function that is meant to end \p R, or null.
const EntryPoint *counterpartOf(const RootModel &Model, const Resource &R);

/// Whether \p Thread is in a global that only the file of its start can name.
bool isInFilesGlobal(const RootModel &Model, const Resource &Thread);

} // namespace lifecycle
