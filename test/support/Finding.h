#pragma once

#include "llvm/ADT/StringRef.h"
#include <iosfwd>
#include <string>
#include <vector>

namespace lifecycle::test {

/// A message at a place in a project.
struct Remark {
  std::string File; ///< Relative to the project's root.
  unsigned Line = 0;
  unsigned Column = 0;
  std::string Message;

  /// Ignores the case of the message's first letter, which clangd changes.
  bool operator==(const Remark &Other) const;
};

/// One diagnostic as the user sees it, whichever front end reported it.
struct Finding {
  std::string Check; ///< In full: `lifecycle-missing-stop`.
  Remark Warning;
  std::vector<Remark> Notes;

  bool operator==(const Finding &) const = default;
};

/// Reads the diagnostics in \p Output, which is in clang-tidy's text format.
std::vector<Finding> parseFindings(llvm::StringRef Output,
                                   llvm::StringRef Root);

std::string toString(const Finding &F);
std::ostream &operator<<(std::ostream &Out, const Finding &F);

} // namespace lifecycle::test
