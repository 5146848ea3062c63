#include "support/RunningService.h"

#include "llvm/Support/Program.h"
#include <cerrno>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <stdexcept>
#include <sys/stat.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace lifecycle::test {

constexpr std::chrono::milliseconds Patience = std::chrono::minutes(1);

template <typename T> static T check(T Result, const char *Call) {
  if (Result < 0)
    throw std::system_error(errno, std::generic_category(), Call);
  return Result;
}

RunningService::RunningService(const Command &Arguments) {
  std::string Pipe = Directory.path("stdout");
  check(mkfifo(Pipe.c_str(), 0600), "mkfifo");
  Output = check(open(Pipe.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC), "open");
  check(fcntl(Output, F_SETPIPE_SZ, getpagesize()), "fcntl");

  std::vector<llvm::StringRef> Argv(Arguments.begin(), Arguments.end());
  std::string Error;
  Pid = llvm::sys::ExecuteNoWait(Argv.front(), Argv, /*Env=*/{},
                                 {llvm::StringRef(), llvm::StringRef(Pipe), {}},
                                 /*MemoryLimit=*/0, &Error)
            .Pid;
  if (Pid == 0) {
    close(Output);
    throw std::runtime_error(Arguments.front() + ": " + Error);
  }
}

RunningService::~RunningService() {
  if (Pid != 0) {
    kill(Pid, SIGKILL);
    waitpid(Pid, nullptr, 0);
  }
  close(Output);
}

std::optional<std::string> RunningService::readLine() {
  // Byte by byte: reading ahead would let the program run ahead.
  for (std::string Line;;) {
    pollfd Readable{Output, POLLIN, 0};
    if (check(poll(&Readable, 1, Patience.count()), "poll") == 0)
      throw std::runtime_error("the service neither writes nor ends");
    char Byte = 0;
    if (check(read(Output, &Byte, 1), "read") == 0)
      return std::nullopt;
    if (Byte == '\n')
      return Line;
    Line += Byte;
  }
}

int RunningService::stopWith(int Signal) {
  if (Pid == 0)
    throw std::logic_error("the service has ended already");
  check(kill(Pid, Signal), "kill");
  auto Deadline = std::chrono::steady_clock::now() + Patience;
  while (readLine())
    if (std::chrono::steady_clock::now() > Deadline)
      throw std::runtime_error("the service goes on after the signal");

  int Status = 0;
  check(waitpid(Pid, &Status, 0), "waitpid");
  Pid = 0;
  return Status;
}

} // namespace lifecycle::test
