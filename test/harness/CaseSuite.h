#pragma once

#include "harness/Expectation.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// One way of running the checks over a project.
struct FrontEnd {
  const char *Name;
  Scope Sees;
  std::vector<Finding> (*Lint)(const ScratchProject &);
  /// The cases that it is given. Headers count as files.
  enum : uint8_t { All, OneFile, SeveralFiles } Takes = All;
  /// It is slow, so outside `rule/` and `nolint/` it is given only one case in
  /// this many.
  unsigned OneIn = 1;
};

/// Defined at namespace scope, registers one test for each case under
/// test/cases, named like `Cases.rule/thread_joined.good`. Each of \p Tools
/// runs once and must meet the case's labels. Each must also report exactly
/// what the first does, if it sees as much of the case.
struct CaseSuite {
  explicit CaseSuite(const std::vector<FrontEnd> &Tools);
};

} // namespace lifecycle::test
