#pragma once

#include "findings/Reporter.h"

namespace lifecycle {

/// A service in which SIGTERM does not lead to an orderly end.
void findMissingHook(const RootModel &Model, ResultTable &Results);
void checkMissingShutdownHook(const RootModel &Model,
                              const ResultTable &Results, Reporter &Out);

} // namespace lifecycle
