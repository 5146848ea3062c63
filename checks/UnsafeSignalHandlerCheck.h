#pragma once

#include "findings/Reporter.h"

namespace lifecycle {

/// A handler of SIGTERM or its kin that does what a handler must not.
void findUnsafeHandlers(const RootModel &Model, ResultTable &Results);
void checkUnsafeSignalHandler(const RootModel &Model,
                              const ResultTable &Results, Reporter &Out);

} // namespace lifecycle
