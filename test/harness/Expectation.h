#pragma once

#include "support/Finding.h"
#include <string>
#include <vector>

namespace lifecycle::test {

/// How much of a program a front end sees at once.
enum class Scope { File, Project };

/// A finding or a note that a case wants on one of its lines.
struct Expectation {
  std::string File;
  unsigned Line = 0;
  std::string Check; ///< In full; empty for a note.
  std::string Text;  ///< What the message must contain.
  /// A front end that sees less than this may report it or not.
  Scope Needs = Scope::File;
};

/// Describes every expectation that is not met and every finding that is not
/// expected. One expectation accounts for one finding. A known miss that is
/// found is a mismatch too, so that its label cannot go stale.
std::vector<std::string>
findMismatches(const std::vector<Expectation> &Expected,
               const std::vector<Expectation> &KnownMisses,
               const std::vector<Finding> &Found, Scope Sees);

/// Describes every finding, taken with its notes, that only one side has.
std::vector<std::string> findDifferences(const std::vector<Finding> &Reference,
                                         const std::vector<Finding> &Found);

} // namespace lifecycle::test
