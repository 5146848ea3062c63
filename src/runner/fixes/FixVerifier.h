// Tries fixes in memory before any file is touched.
#pragma once

#include "runner/project/ProjectAnalysis.h"

namespace lifecycle {

/// Writes those fixes of \p Wanted that compile, remove their findings and add
/// none, not even a hidden one; warns of the others. Returns how many it wrote.
llvm::Expected<size_t> applySafeFixes(llvm::ArrayRef<Finding> Wanted,
                                      const ProjectLoader &Loaded,
                                      SourceTexts &Texts, unsigned Threads);

} // namespace lifecycle
