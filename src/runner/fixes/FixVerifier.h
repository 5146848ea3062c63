// Tries fixes in memory before any file is touched.
#pragma once

#include "runner/project/ProjectAnalysis.h"

namespace lifecycle {

/// Writes the fixes in \p Wanted that compile, remove their finding, and add no
/// new one, even a hidden one. Warns about the rest. Returns how many it wrote.
llvm::Expected<size_t> applySafeFixes(llvm::ArrayRef<Finding> Wanted,
                                      const ProjectLoader &Loaded,
                                      SourceTexts &Texts, unsigned Threads);

} // namespace lifecycle
