#pragma once

#include "findings/Reporter.h"

namespace lifecycle {

/// Finds a service in which SIGTERM does not lead to an orderly shutdown.
void findMissingHook(const RootModel &Model, ResultTable &Results);
void checkMissingShutdownHook(const RootModel &Model,
                              const ResultTable &Results, Reporter &Out);

} // namespace lifecycle
