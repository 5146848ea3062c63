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
/// Whether \p Thread is in a global that only the file of its start can name.
bool isInFilesGlobal(const RootModel &Model, const Resource &Thread);

} // namespace lifecycle
