// case: SIGTERM is blocked only after the worker has started, so the worker takes it and the process dies
#include <atomic>
#include <cstdio>
#include <signal.h>
#include <sys/signalfd.h>
#include <thread>
#include <unistd.h>

class Sampler {
public:
  void start() { worker_ = std::thread([this] { while (!done_) usleep(10000); }); }
  void stop() {
    done_ = true;
    worker_.join();
    std::puts("stopped");
  }

private:
  std::atomic<bool> done_{false};
  std::thread worker_;
};

int main() { // expect: missing-shutdown-hook blocks SIGTERM only after it has started a thread
  Sampler sampler;
  sampler.start();
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &set, nullptr);
  const int signals = signalfd(-1, &set, 0);
  for (;;) {
    signalfd_siginfo info;
    if (read(signals, &info, sizeof info) == sizeof info && info.ssi_signo == SIGTERM)
      break;
  }
  sampler.stop();
}
