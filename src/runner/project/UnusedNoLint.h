// Finds the NOLINT comments for these checks that hide nothing.
#pragma once

#include "runner/project/ProjectAnalysis.h"

namespace lifecycle {

/// What reports call such a finding. It is no check of the plugin, which sees
/// too little of a project to tell.
const Check &unusedNoLintCheck();

/// One finding for each check that a comment names, and that reports nothing on
/// the comment's lines.
std::vector<Finding> findUnusedNoLint(const ProjectLoader &Loaded,
                                      const ShownResults &Found,
                                      SourceTexts &Texts);

} // namespace lifecycle
