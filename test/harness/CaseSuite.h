#pragma once

#include "harness/Expectation.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// One way of running the checks over a project.
struct FrontEnd {
  const char *SuiteName;
  Scope Sees;
  std::vector<Finding> (*Lint)(const ScratchProject &);
};

/// Defined at namespace scope, registers one test for each case under
/// test/cases, named like `SuiteName.rule/thread_joined.good`.
struct CaseSuite {
  explicit CaseSuite(const FrontEnd &Tool);
};

} // namespace lifecycle::test
