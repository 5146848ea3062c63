// Finds the clients whose raw handle a function holds in a local variable.
#pragma once

#include "program/ProgramIndex.h"

namespace lifecycle {

/// The local variable of \p F that gets the result of the call at \p Start.
/// Empty if there is none.
StringRef variableOpenedAt(const Function &F, Location Start,
                           const CallRule *Opens);

/// Whether \p F only tests its local \p Variable, and passes it to library
/// calls that are known not to keep it.
bool keepsToItself(const ProgramIndex &Index, const Function &F,
                   StringRef Variable);

/// If \p F opens a client only to return its raw handle, the catalog entry of
/// the call that opens it. A call of \p F can then stand for that call.
const CallRule *findReturnedClient(const ProgramIndex &Index,
                                   const Function &F);

/// Whether \p F opens a client and keeps its raw handle in a local variable.
bool opensLocalClient(const ProgramIndex &Index, const Function &F);

/// Whether \p Call, in \p F, yields the raw handle of a new client.
bool opensClient(const ProgramIndex &Index, const Function &F,
                 const Node &Call);

} // namespace lifecycle
