// Queries about the code around an edit. Each returns true when unsure.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

using NodeFilter = llvm::function_ref<bool(const Node &)>;

/// Whether \p Matches holds for one of \p Nodes, or for a node of any of the
/// project's functions that they may run.
bool mayRun(const RootModel &Model, std::vector<const Node *> Nodes,
            NodeFilter Matches);

/// Whether \p Work may take any mutex. Mutexes are not told apart, as two names
/// may stand for one.
bool mayLock(const RootModel &Model, const Resource &Work);

/// Whether any direct or indirect caller of \p Called may hold a mutex. If
/// \p Called is a class, its destructor is meant.
bool mayBeCalledUnderLock(const RootModel &Model, const Symbol &Called);

/// Whether a function that names \p Mutex may lead to \p Called.
bool mayBeCalledWith(const RootModel &Model, const AccessPath &Mutex,
                     const Function &Called);

} // namespace lifecycle
