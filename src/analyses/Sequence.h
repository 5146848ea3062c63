// The order of the shutdown: the named phases, then the destructor.
#pragma once

#include "analyses/EndAnalysis.h"

namespace lifecycle {

/// Whether \p S can have happened by the time that \p Wait waits for \p Work.
/// Methods outside the phases are taken to be called in the kindest order.
bool mayPrecede(const SubjectModel &Model, const Step &S, const Step &Wait,
                const Resource &Work);

/// What ends under \p Work. The members that die too early count as one.
llvm::SmallVector<EarlyEnd, 1> findEarlyEnds(const SubjectModel &Model,
                                             const Resource &Work);
/// Why someone else may have awaited \p Work by the time of \p End.
std::optional<Doubt> doubtAboutOrder(const SubjectModel &Model,
                                     const Resource &Work, const Step &End);
/// The library objects that end before those that must end first.
llvm::SmallVector<EarlyEnd, 1> findEarlyLibraryEnds(const SubjectModel &Model);

/// In a class that uses the phases, the step that ends \p R in the wrong one:
/// work in the last, or a client before it.
const Step *findEndInWrongPhase(const SubjectModel &Model, const Resource &R);

} // namespace lifecycle
