// case: SIGTERM is blocked and read from a signalfd
// std: c++20

#include <cerrno>
#include <chrono>
#include <csignal>
#include <stop_token>
#include <sys/signalfd.h>
#include <thread>
#include <unistd.h>

int main() {
  sigset_t set;
  sigemptyset(&set);
  for (int s : {SIGINT, SIGTERM}) sigaddset(&set, s);
  sigprocmask(SIG_BLOCK, &set, nullptr);
  int fd = signalfd(-1, &set, 0);
  std::jthread work([](std::stop_token s) { while (!s.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(50)); });
  signalfd_siginfo info;
  while (::read(fd, &info, sizeof info) < 0 && errno == EINTR) {}
  ::close(fd);
}
