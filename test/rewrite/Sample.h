// Chooses the cases to rewrite.
#pragma once

#include "harness/Case.h"

namespace lifecycle::test {

/// By name, such as `rule/thread-joined.good.cpp`.
using NamedCases = std::map<std::string, Case>;

/// The cases of one file whose headers are quick to parse, and all of `rule/`.
NamedCases rewritableCases();

/// All of `rule/`, and \p Others of the rest. A case that is added or removed
/// changes the sample by one case at most.
NamedCases sampleOf(NamedCases All, unsigned Seed, size_t Others);

} // namespace lifecycle::test
