#pragma once

#include "harness/Expectation.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// One way of running the checks over a project.
struct FrontEnd {
  const char *Name;
  Scope Sees;
  std::vector<Finding> (*Lint)(const ScratchProject &);
  /// Leaves out the cases of several files, headers included.
  bool SingleFileOnly = false;
};

/// Defined at namespace scope, registers one test for each case under
/// test/cases, named like `Cases.rule/thread_joined.good`. Each of \p Tools
/// runs once and must meet the case's labels. On a case of one source file,
/// each must also report exactly what the first does.
struct CaseSuite {
  explicit CaseSuite(const std::vector<FrontEnd> &Tools);
};

} // namespace lifecycle::test
