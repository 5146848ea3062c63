#pragma once

#include "support/Finding.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// What the runner finds in each of \p Programs, which are of one file each.
/// They are parsed together, to share their headers, and judged apart.
std::vector<std::vector<Finding>>
lintEachApart(const std::vector<ProjectContents> &Programs);

} // namespace lifecycle::test
