// What --no-build puts in place of a compilation database.
#pragma once

#include "runner/parse/Job.h"
#include "support/Drafts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

struct GuessedBuild {
  std::string Root;
  std::vector<Job> Jobs;
  /// For the sources that other files include. They need a parse of their own
  /// only if no other parse reads them.
  std::vector<Job> OfIncludedSources;
  std::vector<std::string> OfOtherPlatforms;
  Drafts StandIns;
};

/// For the project that holds the paths \p Named, or else the current
/// directory.
llvm::Expected<GuessedBuild> guessBuild(llvm::ArrayRef<std::string> Named,
                                        unsigned Threads);

} // namespace lifecycle
