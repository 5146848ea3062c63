#pragma once

#include "runner/Outcome.h"

namespace lifecycle {

/// Prints each name in the options and the user's catalogs that no source
/// declares.
Outcome verifyConfiguration(const Request &Asked, Survey &Taken);

} // namespace lifecycle
