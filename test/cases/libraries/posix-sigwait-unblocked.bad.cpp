// case: SIGTERM is awaited but never blocked, so its default action kills the process
#include <atomic>
#include <cstdio>
#include <signal.h>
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

int main() { // expect: missing-shutdown-hook waits for a SIGTERM that it has not blocked
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGTERM);
  Sampler sampler;
  sampler.start();
  int number = 0;
  sigwait(&set, &number);
  sampler.stop();
}
