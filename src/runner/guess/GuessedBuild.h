// The guessed compile commands that --no-build uses instead of a database.
#pragma once

#include "runner/parse/Job.h"
#include "support/Drafts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

struct GuessedBuild {
  std::string Root;
  std::vector<Job> Jobs;
  /// Jobs for the sources that other files #include. They need a parse of their
  /// own only if no other parse reads them.
  std::vector<Job> OfIncludedSources;
  std::vector<std::string> OfOtherPlatforms;
  Drafts StandIns;
};

/// Guesses the build of the project that contains the paths \p Named, or the
/// current directory if there are none.
llvm::Expected<GuessedBuild> guessBuild(llvm::ArrayRef<std::string> Named,
                                        unsigned Threads);

} // namespace lifecycle
