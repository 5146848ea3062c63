// The programs that a database holds when it builds files in several ways.
#pragma once

#include "runner/project/Source.h"

namespace lifecycle {

/// The sources that parsed. Of two definitions at one place, the first counts.
using LinkOrder = std::vector<const Source *>;

/// One order for each configuration in which files that are listed more than
/// once have facts of their own.
std::vector<LinkOrder> findVariants(llvm::ArrayRef<Source> Sources);

} // namespace lifecycle
