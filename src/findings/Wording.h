// How messages name access paths, resources and methods.
#pragma once

#include "findings/Finding.h"
#include "model/ResultTable.h"

namespace lifecycle {

/// "'worker_'", or the nearest thing to a name that \p P has.
std::string quoted(const AccessPath *P);
/// "thread 'worker_'". A resource that has no member is named by its start.
std::string describe(const Resource &R);
/// Names a descriptor by the variable of \p F that gets it, since it may be
/// stored under another name later on.
std::string describeLocal(const Resource &R, const Function &F);
/// The access path by which messages name \p R. The user of a thread wrapper
/// knows the thread by the member that holds the wrapper.
const AccessPath *handleAsNamed(const Resource &R);
/// A thread is joined; a task, or a library's own work, is awaited.
std::string joinedOrAwaited(const Resource &Work);
/// "'stop'", or "the destructor".
std::string describe(const EntryPoint &Method);
std::string describe(const Doubt &Unsure);
StringRef describe(Excuse Why);

/// Adds a note for each step, as the first notes of \p To.
void addPath(const Witness &Path, Finding &To);

/// Names the object under analysis, by its class or struct.
std::string describeObject(const AnalysisRoot &Analyzed);

} // namespace lifecycle
