#pragma once

#include <string>
#include <vector>

namespace lifecycle::test {

/// A program, by path or by its name on PATH, and then its arguments.
using Command = std::vector<std::string>;

struct ProcessResult {
  int ExitCode = 0;
  std::string Out;
  std::string Err;

  std::string output() const { return Out + Err; }
};

/// Runs \p Arguments to its end. A crash or a time-out throws, so that no test
/// can mistake either for an orderly non-zero exit.
ProcessResult run(const Command &Arguments);

/// As run(), but also throws unless the exit code is 0. Returns stdout.
std::string runChecked(const Command &Arguments);

} // namespace lifecycle::test
