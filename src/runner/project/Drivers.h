// Asks compilers for their targets and system headers.
#pragma once

#include "runner/parse/Job.h"
#include "llvm/Support/Error.h"
#include <map>

namespace lifecycle {

class Drivers {
public:
  /// \p Trusted has globs of absolute paths. Only matching compilers are run.
  explicit Drivers(std::vector<std::string> Trusted)
      : Trusted(std::move(Trusted)) {}

  /// Gives \p Work the target and the system headers of its compiler.
  llvm::Error complete(Job &Work);

private:
  std::vector<std::string> Trusted;
  /// Caches the flags that resulted from each compiler command.
  std::map<std::vector<std::string>, std::vector<std::string>> Answers;
};

} // namespace lifecycle
