#pragma once

#include "support/Finding.h"
#include "support/Process.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// What one run of `lifecycle-tidy` printed.
struct RunnerResult : ProcessResult {
  std::vector<Finding> Findings;

  /// The number before \p Noun, such as "cache hit", in the closing line.
  /// Throws if there is none.
  unsigned count(llvm::StringRef Noun) const;
};

/// Runs `lifecycle-tidy` in \p Directory. Findings are relative to \p Root.
RunnerResult runRunner(const std::string &Directory, const Command &Arguments,
                       llvm::StringRef Root);

/// What the runner finds in \p Project. Throws if it does not compile, or if
/// the exit code does not go with the findings.
std::vector<Finding> lintWithRunner(const ScratchProject &Project);

} // namespace lifecycle::test
