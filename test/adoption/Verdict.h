#pragma once

#include "support/Process.h"
#include "llvm/ADT/StringRef.h"
#include <gtest/gtest.h>

namespace lifecycle::test {

/// The exit code is 0 if and only if \p Passes, and the output holds \p Text.
inline testing::AssertionResult ends(const ProcessResult &Result, bool Passes,
                                     llvm::StringRef Text) {
  const std::string Output = Result.output();
  return testing::AssertionResult((Result.ExitCode == 0) == Passes &&
                                  llvm::StringRef(Output).contains(Text))
         << "exit code " << Result.ExitCode << "\n"
         << Output;
}

inline testing::AssertionResult passes(const ProcessResult &Result,
                                       llvm::StringRef Text = "") {
  return ends(Result, true, Text);
}

inline testing::AssertionResult isRefused(const ProcessResult &Result,
                                          llvm::StringRef Text) {
  return ends(Result, false, Text);
}

} // namespace lifecycle::test
