// Applies fixes to the text of their files.
#pragma once

#include "findings/Finding.h"
#include "runner/project/ProjectLoader.h"

namespace lifecycle {

/// Returns \p Findings without those whose fix overlaps an earlier one.
std::vector<const Finding *>
findCompatibleFixes(llvm::ArrayRef<const Finding *> Findings);

/// Returns the text of each file after the fixes, or an error if a file has
/// changed since it was parsed.
llvm::Expected<Drafts> draftFixes(llvm::ArrayRef<const Finding *> Fixed,
                                  const ProjectLoader &Loaded);

} // namespace lifecycle
