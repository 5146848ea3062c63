// Keeps one finding for each cause, and marks the pedantic ones.
#pragma once

#include "findings/Sighting.h"
#include "findings/Users.h"

namespace lifecycle {

/// A class's fault is seen again in each class that holds or derives from it,
/// and is reported once, for the innermost. Functions and programs that use the
/// class see it too, but report only faults that no other root reports.
///
/// The findings are in the order of their locations.
std::vector<Finding> selectFindings(RootReport All, const Users &OfProject,
                                    const Settings &Options, bool KeepIgnored);

} // namespace lifecycle
