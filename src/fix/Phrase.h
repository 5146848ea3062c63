// From the catalog's text for a fix to code that is safe to run at any time.
#pragma once

#include "fix/Editor.h"
#include "model/SubjectModel.h"

namespace lifecycle {

/// The texts that go with the call that \p S makes.
const FixText &fixTextOf(const Step &S);

/// \p Call on \p Handle, which is a member or its elements, guarded so that it
/// may run before the start and more than once. Nothing if it cannot be.
Lines phrase(const SubjectModel &Model, const Place &Handle, StringRef Call,
             const FixText &Words = {});

} // namespace lifecycle
