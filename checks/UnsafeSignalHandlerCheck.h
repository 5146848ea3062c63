#pragma once

#include "findings/Reporter.h"

namespace lifecycle {

/// Finds handlers of SIGTERM and similar signals that are not signal-safe.
void findUnsafeHandlers(const RootModel &Model, ResultTable &Results);
void checkUnsafeSignalHandler(const RootModel &Model,
                              const ResultTable &Results, Reporter &Out);

} // namespace lifecycle
