// Whether work can end while the shutdown waits for it.
#pragma once

#include "analyses/Sequence.h"

namespace lifecycle {

/// Whether the waits for \p Work can return; nothing if there are none.
std::optional<Verdict> judgeWaits(const SubjectModel &Model,
                                  const Resource &Work);

/// Whether a wait for \p Work right after \p Last, with \p Held locked, is sure
/// to return, counting only on the steps that \p Helps takes. Unlike the rest
/// of the model, it takes what is unknown as a no.
bool isSureToEnd(const SubjectModel &Model, const Resource &Work,
                 const Step &Last, const LockSet &Held,
                 StepFilter Helps = anyStep);

} // namespace lifecycle
