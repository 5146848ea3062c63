#pragma once

#include "support/Process.h"
#include "support/ScratchProject.h"
#include <memory>

namespace clang {
class ASTUnit;
} // namespace clang

namespace lifecycle::test {

/// Parses programs of one file, and reads the headers that they share once.
class Parser {
public:
  /// Precompiles the headers that the C++ files of \p Programs include.
  explicit Parser(const std::vector<ProjectContents> &Programs = {});

  /// Throws, with the compiler's errors, if it does not compile.
  std::unique_ptr<clang::ASTUnit> parse(const ProjectContents &Program) const;

private:
  TemporaryDirectory Directory;
  /// Their paths, by the flags that they were compiled with.
  std::map<Command, std::string> Precompiled;
};

} // namespace lifecycle::test
