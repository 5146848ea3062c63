#pragma once

#include "support/Finding.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

enum class FixIs { Optional, Required };

/// A case in the folder `fixes` is there to show one.
FixIs fixWantedOf(llvm::StringRef CasePath);

/// Applies the fixes to \p Project, and describes what is wrong with the
/// result: a fixed finding that is still there, or a new one. Throws if it does
/// not compile.
std::vector<std::string> findFaultyFixes(const ScratchProject &Project,
                                         FixIs Wanted);

} // namespace lifecycle::test
