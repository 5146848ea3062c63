// Which objects need another to outlive them, although no thread is involved.
#pragma once

#include "model/Fault.h"
#include "model/RootModel.h"

namespace lifecycle {

/// Finds the objects that the shutdown ends while a library object, or the
/// destructor of another member, still depends on them.
std::vector<EarlyEnd> findEndsBeforeDependants(const RootModel &Model);

} // namespace lifecycle
