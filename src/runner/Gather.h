// Gets each source's facts, from the cache or by parsing, on all cores.
#pragma once

#include "runner/Cache.h"
#include "runner/Source.h"

namespace lifecycle {

/// \p Store may be null. An error says only that the cache could not be
/// written; each source holds its own parse errors.
llvm::Error gatherFacts(llvm::MutableArrayRef<Source> Sources,
                        const Workspace &Project, Cache *Store,
                        unsigned Threads);

} // namespace lifecycle
