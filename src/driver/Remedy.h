// What a user can do to settle a doubt.
#pragma once

#include "driver/RootStatus.h"
#include "model/ResultTable.h"

namespace lifecycle {

/// \p EndIsInDoubt tells whether the resource's stop is in question too.
Question askAbout(const Entry &Owed, const Doubt &Unsure, bool EndIsInDoubt);

} // namespace lifecycle
