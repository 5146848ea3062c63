// case: main stops both of the samplers that it started

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <pthread.h>
#include <string>
#include <thread>
#include <utility>

class Sampler {
public:
  explicit Sampler(std::string metric) : metric_(std::move(metric)) {}

  void start() {
    running_ = true;
    thread_ = std::thread([this] {
      while (running_) {
        std::printf("sample %s\n", metric_.c_str());
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
  }

  void stop() {
    running_ = false;
    if (thread_.joinable())
      thread_.join();
  }

private:
  const std::string metric_;
  std::atomic<bool> running_{false};
  std::thread thread_;
};

static sigset_t blockStopSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

int main() {
  const sigset_t signals = blockStopSignals();
  Sampler cpuSampler("cpu");
  Sampler diskSampler("disk");
  cpuSampler.start();
  diskSampler.start();
  int received = 0;
  sigwait(&signals, &received);
  diskSampler.stop();
  cpuSampler.stop();
  return 0;
}
