#pragma once

#include "runner/cli/Outcome.h"

namespace lifecycle {

/// Prints each name in the options and the user's catalogs that no source
/// declares.
Outcome verifyConfiguration(const Request &Asked, ProjectLoader &Loaded);

} // namespace lifecycle
