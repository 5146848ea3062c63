// case: main reads signals from a descriptor whose set holds only SIGINT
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

int main() { // expect: missing-shutdown-hook handles only SIGINT, not SIGTERM
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGINT);
  pthread_sigmask(SIG_BLOCK, &set, nullptr);
  const int signals = signalfd(-1, &set, 0);
  Sampler sampler;
  sampler.start();
  signalfd_siginfo info;
  read(signals, &info, sizeof info);
  sampler.stop();
}
