#pragma once

#include "support/Finding.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// What lifecycle-clangd finds in the one file of \p Project. While the headers
/// are still compiled, it is also shown that file half typed. Throws if the
/// file does not compile, if the server dies, or if broken text has a finding.
std::vector<Finding> lintAndRetypeInClangd(const ScratchProject &Project);

/// What it finds with all the sources and headers of \p Project open.
std::vector<Finding> lintEveryFileInClangd(const ScratchProject &Project);

} // namespace lifecycle::test
