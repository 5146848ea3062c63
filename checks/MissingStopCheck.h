#pragma once

#include "findings/Reporter.h"
#include "relations/Contracts.h"

namespace lifecycle {

/// Finds owned work and owned clients that no shutdown method ends.
void findMissingStops(const RootModel &Model, Contracts &Terms,
                      ResultTable &Results);
void checkMissingStop(const RootModel &Model, const ResultTable &Results,
                      Reporter &Out);

} // namespace lifecycle
