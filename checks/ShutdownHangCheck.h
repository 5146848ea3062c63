#pragma once

#include "checks/Reporter.h"

namespace lifecycle {

/// The shutdown waits for work that cannot end.
void checkShutdownHang(const Lifecycle &Life, Reporter &Out);

} // namespace lifecycle
