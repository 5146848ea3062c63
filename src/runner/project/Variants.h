// Splits a database that builds files in several ways into one program each.
#pragma once

#include "runner/project/Source.h"

namespace lifecycle {

/// The sources that parsed. Of two definitions at one location, the first wins.
using LinkOrder = std::vector<const Source *>;

/// Returns one link order for each configuration in which the files that are
/// listed more than once have different facts.
std::vector<LinkOrder> findVariants(llvm::ArrayRef<Source> Sources);

} // namespace lifecycle
