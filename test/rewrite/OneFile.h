// Reads a project that is one source file.
#pragma once

#include "support/Process.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

inline const std::string &fileNameOf(const ProjectContents &Program) {
  return Program.Files.begin()->first;
}
inline const std::string &textOf(const ProjectContents &Program) {
  return Program.Files.begin()->second;
}
inline bool isC(const ProjectContents &Program) {
  return fileNameOf(Program).ends_with(".c");
}

/// The names between angle brackets.
std::vector<std::string> includesOf(const ProjectContents &Program);

/// The flags that a ScratchProject compiles it with.
const Command &flagsOf(const ProjectContents &Program);

} // namespace lifecycle::test
