// Gets each source's facts, from the cache or by parsing, on all cores.
#pragma once

#include "runner/cache/Cache.h"
#include "runner/project/Source.h"
#include <functional>

namespace lifecycle {

/// Called as each parse begins, never concurrently. If it returns false, that
/// file and the remaining ones are left unparsed, with an error.
using ParseObserver =
    std::function<bool(size_t Begun, size_t Total, StringRef File)>;

/// \p Store may be null. An error says only that the cache could not be
/// written; each source holds its own parse errors.
llvm::Error gatherFacts(llvm::MutableArrayRef<Source> Sources,
                        const Workspace &Project, Cache *Store,
                        unsigned Threads, const ParseObserver &Observer);

} // namespace lifecycle
