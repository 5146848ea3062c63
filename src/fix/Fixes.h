// The edit that mends each kind of fault, where it is certain.
#pragma once

#include "fix/Edit.h"
#include "relations/Releasers.h"
#include "relations/Service.h"

namespace lifecycle {

/// Ends \p R in \p Method, which is a shutdown method of the subject.
Fix addEnd(const SubjectModel &Model, const Resource &R, const Trace &Method,
           TextSource TextOf);
/// As addEnd; a class with no place for the end gets a destructor.
Fix addMissingEnd(const SubjectModel &Model, const Ledger &Book,
                  const Resource &R, const NeverEnded &Found,
                  TextSource TextOf);

/// Waits for \p Work in the method that asks it to stop.
Fix addWait(const SubjectModel &Model, const Resource &Work,
            const NeverAwaited &Found, TextSource TextOf);
Fix addWakeUp(const SubjectModel &Model, const Hang &Found, TextSource TextOf);

/// Moves a statement or a member. \p Work is null between library objects.
Fix reorder(const SubjectModel &Model, const EarlyEnd &Early,
            const Resource *Work, TextSource TextOf);

/// Makes a join or a detach test first that there is a thread.
Fix addGuard(const SubjectModel &Model, const Resource &Thread,
             const InvalidCall &Found, TextSource TextOf);
/// Makes the subject the owner of the callback that \p Attach stores.
Fix addContext(const SubjectModel &Model, const Step &Attach,
               TextSource TextOf);

Fix addHook(const SubjectModel &Program, const MissingHook &Found,
            TextSource TextOf);

} // namespace lifecycle
