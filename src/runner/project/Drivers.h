// Asks compilers for their targets and system headers.
#pragma once

#include "runner/parse/Job.h"
#include "llvm/Support/Error.h"
#include <map>

namespace lifecycle {

class Drivers {
public:
  /// \p Trusted are globs of absolute paths. No other program is run.
  explicit Drivers(std::vector<std::string> Trusted)
      : Trusted(std::move(Trusted)) {}

  /// Gives \p Work the target and the system headers of its compiler.
  llvm::Error complete(Job &Work);

private:
  std::vector<std::string> Trusted;
  /// The flags that each question has led to.
  std::map<std::vector<std::string>, std::vector<std::string>> Answers;
};

} // namespace lifecycle
