// From fixes to the new text of their files.
#pragma once

#include "findings/Finding.h"
#include "runner/project/ProjectLoader.h"

namespace lifecycle {

/// \p Findings, less each whose fix overlaps an earlier one.
std::vector<const Finding *>
findCompatibleFixes(llvm::ArrayRef<const Finding *> Findings);

/// The texts that the fixes would leave. An error if a file has changed since
/// it was parsed.
llvm::Expected<Drafts> draftFixes(llvm::ArrayRef<const Finding *> Fixed,
                                  const ProjectLoader &Loaded);

} // namespace lifecycle
