#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// A service in which SIGTERM does not lead to an orderly end.
void checkMissingShutdownHook(const Lifecycle &Life, Reporter &Out);

} // namespace lifecycle
