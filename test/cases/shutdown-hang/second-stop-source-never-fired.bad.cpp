// case: main hands the compactor a token of the maintenance stop source, but requests a stop only on the serving one
// std: c++20

#include <chrono>
#include <csignal>
#include <cstdio>
#include <pthread.h>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

class PeriodicJob {
public:
  PeriodicJob(std::string name, std::stop_token stop) : name_(std::move(name)), stop_(std::move(stop)) {}

  void start() {
    thread_ = std::thread([this] {
      while (!stop_.stop_requested()) {
        std::printf("%s ran\n", name_.c_str());
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
  }

  void join() {
    if (thread_.joinable())
      thread_.join();
  }

private:
  const std::string name_;
  const std::stop_token stop_;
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
  std::stop_source serving;
  std::stop_source maintenance;
  PeriodicJob ingest("ingest", serving.get_token());
  PeriodicJob compactor("compactor", maintenance.get_token());
  ingest.start();
  compactor.start();
  int received = 0;
  sigwait(&signals, &received);

  // Compaction goes on until the last write has been taken in.
  serving.request_stop();
  ingest.join();
  compactor.join(); // expect: shutdown-hang 'compactor.thread_'
  return 0;
}
