// Keeps one finding for each cause, and tells the pedantic ones from the rest.
#pragma once

#include "findings/Sighting.h"
#include "findings/Users.h"

namespace lifecycle {

/// A class's fault shows again in each class that holds or derives from it. It
/// is reported once, for the innermost. It shows in the functions and programs
/// that use the class as well, and these report only what nobody else does.
///
/// The findings are in the order of their locations.
std::vector<Finding> selectFindings(RootReport All, const Users &OfProject,
                                    const Settings &Options, bool KeepIgnored);

} // namespace lifecycle
