#pragma once

#include "support/Files.h"
#include "support/Process.h"
#include <optional>
#include <string>
#include <sys/types.h>

namespace lifecycle::test {

/// A program in the background. Its stdout is a pipe of one page that is read
/// only on request, so a program that logs its progress cannot get more than a
/// page ahead of the test.
class RunningService {
public:
  /// \p Arguments must name the program by its path.
  explicit RunningService(const Command &Arguments);
  RunningService(const RunningService &) = delete;
  RunningService &operator=(const RunningService &) = delete;
  ~RunningService();

  /// The next line of stdout, or nothing at its end. Throws on a long silence.
  std::optional<std::string> readLine();

  /// Sends \p Signal, lets the program end, and returns its waitpid() status.
  int stopWith(int Signal);

private:
  TemporaryDirectory Directory;
  int Output = -1;
  pid_t Pid = 0;
};

} // namespace lifecycle::test
