// How a rewrite changed a case's findings, and the table of those expected.
#pragma once

#include "harness/Expectation.h"
#include "rewrite/Edits.h"
#include <map>
#include <set>

namespace lifecycle::test {

/// One row of the table.
struct Failure {
  std::string Rewrite;
  std::string Case;
  std::string Check; ///< Without `lifecycle-`.
  /// `lost`, `new`, or `moved` where as many are lost as are new.
  std::string Change;

  bool operator==(const Failure &) const = default;
  bool operator<(const Failure &Other) const;
};
using Failures = std::set<Failure>;

/// The Change for each check whose findings in \p Text are not on the
/// statements that have the \p Labels.
std::map<std::string, std::string>
changesByCheck(const std::vector<Expectation> &Labels, const EditedText &Text,
               std::vector<Finding> Found);

/// Throws on a malformed row.
Failures parseFailures(llvm::StringRef Table);
std::string formatFailures(const Failures &Rows);
std::string toString(const Failure &Row);

} // namespace lifecycle::test
