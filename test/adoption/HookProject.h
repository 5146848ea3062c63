#pragma once

#include "adoption/Verdict.h"
#include "runner/PollerProject.h"

namespace lifecycle::test {

/// The poller's project, on a machine with a home and a `bin/` of its own. The
/// `lifecycle-tidy` on its PATH is of another version, and passes everything.
class HookProject : public PollerProject {
protected:
  HookProject();

  /// Puts a shell script at the front of the PATH.
  void addProgram(const std::string &Name, const std::string &Script) const;
  void installRunner() const;

  /// \p Arguments, to be run in the project. Settings may come first.
  Command onMachine(const Command &Arguments) const;

  std::string cache() const { return Scratch.path("cache/lifecycle-tidy"); }
};

} // namespace lifecycle::test
