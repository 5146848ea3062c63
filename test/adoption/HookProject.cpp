#include "adoption/HookProject.h"

#include <cstdlib>
#include <filesystem>

namespace lifecycle::test {

HookProject::HookProject() : PollerProject("my project") {
  addProgram("lifecycle-tidy", "echo 'lifecycle-tidy 0.0.1 (LLVM 19.1.7)'");
}

void HookProject::addProgram(const std::string &Name,
                             const std::string &Script) const {
  const std::string Path = Scratch.path("bin/" + Name);
  writeFile(Path, "#!/bin/sh\n" + Script + "\n");
  std::filesystem::permissions(Path, std::filesystem::perms::owner_all);
}

void HookProject::installRunner() const {
  addProgram("lifecycle-tidy", "exec '" LIFECYCLE_RUNNER "' \"$@\"");
}

Command HookProject::onMachine(const Command &Arguments) const {
  // A session without a terminal, so that the hook does not write to ours.
  Command Whole = {"setsid",
                   "--wait",
                   "env",
                   "-i",
                   "-C",
                   Root,
                   "PATH=" + Scratch.path("bin:") + std::getenv("PATH"),
                   "HOME=" + Scratch.path("home"),
                   "XDG_CACHE_HOME=" + Scratch.path("cache")};
  Whole.insert(Whole.end(), Arguments.begin(), Arguments.end());
  return Whole;
}

} // namespace lifecycle::test
