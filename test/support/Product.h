// The programs under test: this build's, unless ./dev smoke names another's.

#pragma once

#include <cstdlib>
#include <string>

namespace lifecycle::test {

/// Null if this build's own programs are tested.
inline const char *otherBuild() { return std::getenv("LIFECYCLE_TEST_BUILD"); }

inline std::string runnerPath() {
  return otherBuild() ? otherBuild() + std::string("/bin/lifecycle-tidy")
                      : LIFECYCLE_RUNNER;
}

inline std::string pluginPath() {
  return otherBuild() ? otherBuild() + std::string("/lib/liblifecycle-tidy.so")
                      : LIFECYCLE_PLUGIN;
}

inline std::string clangTidyPath() {
  const char *Other = std::getenv("LIFECYCLE_TEST_CLANG_TIDY");
  return Other ? Other : LIFECYCLE_CLANG_TIDY;
}

} // namespace lifecycle::test
