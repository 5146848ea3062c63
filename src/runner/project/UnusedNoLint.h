// Finds the NOLINT comments for these checks that hide nothing.
#pragma once

#include "runner/project/ProjectAnalysis.h"

namespace lifecycle {

/// The check that reports list such a finding under. The plugin does not have
/// it, because it sees too little of a project to tell.
const Check &unusedNoLintCheck();

/// Returns a finding for each check that a NOLINT comment names but that
/// reports nothing on the lines that the comment covers.
std::vector<Finding> findUnusedNoLint(const ProjectLoader &Loaded,
                                      const ShownResults &Found,
                                      SourceTexts &Texts);

} // namespace lifecycle
