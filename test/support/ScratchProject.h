#pragma once

#include "support/Files.h"
#include <map>
#include <string>
#include <vector>

namespace lifecycle::test {

/// What a user's project holds.
struct ProjectContents {
  /// Text by relative path. A `.clang-tidy` here replaces the generated one.
  std::map<std::string, std::string> Files = {};
  /// The CheckOptions of the generated `.clang-tidy`.
  std::map<std::string, std::string> Options = {};
  /// The libraries that it uses, by pkg-config name.
  std::vector<std::string> Packages = {};
  std::string Standard = "c++20";
};

/// A project on disk, with a compilation database of its `.cpp` and `.c` files
/// and a
/// `.clang-tidy` that enables the lifecycle checks and no others.
class ScratchProject {
public:
  explicit ScratchProject(const ProjectContents &Contents,
                          llvm::StringRef DirectoryName = "project");

  const std::string &root() const { return Root; }
  std::string configPath() const { return Root + "/.clang-tidy"; }
  /// The absolute paths of the translation units.
  const std::vector<std::string> &sources() const { return Sources; }

private:
  TemporaryDirectory Directory;
  std::string Root;
  std::vector<std::string> Sources;
};

} // namespace lifecycle::test
