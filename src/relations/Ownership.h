// Whether ending a resource falls to the subject.
#pragma once

#include "model/Ledger.h"
#include "relations/Shutdown.h"

namespace lifecycle {

/// Whether every run that starts it also ends it.
bool isSelfContained(const SubjectModel &Model, const Resource &R);
/// Nothing if the subject must end \p R.
std::optional<Excuse> excuseFromEnding(const SubjectModel &Model,
                                       const Resource &R);
/// False for a static member function too, which only helps its caller.
bool isMethod(const Function &F);
/// The named stop beside the named start that leads to \p Start, or null.
const Trace *pairedStop(const SubjectModel &Model, const Step &Start);
/// In a struct or a module, the function that is there to end \p R, or null.
const Trace *counterpartOf(const SubjectModel &Model, const Resource &R);

} // namespace lifecycle
