#pragma once

#include "harness/Expectation.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// A small project and what should be found in it. docs/testing.md gives the
/// format.
struct Case {
  /// Its standard headers parse three times as fast as those of C++20.
  ProjectContents Project = {.Standard = "c++17"};
  std::vector<Expectation> Expectations;
  /// What the rule wants reported, and the analysis does not find.
  std::vector<Expectation> KnownMisses;
  /// The worst verdict on any of its resources; empty if the case names none.
  std::string Verdict;

  /// Adds a file and applies the labels in its comments. Throws on a label
  /// that is malformed or mistyped.
  void addFile(llvm::StringRef Name, llvm::StringRef Text);
};

/// Reads the case at \p Path: one source file, or a folder of files.
Case loadCase(llvm::StringRef Path);

} // namespace lifecycle::test
