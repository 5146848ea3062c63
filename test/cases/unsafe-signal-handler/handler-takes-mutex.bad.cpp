// case: the SIGTERM handler locks the mutex that the interrupted main thread may be holding

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <thread>

class UsageMeter {
public:
  void run() {
    sampler_ = std::thread([this] {
      while (!stopping_) {
        record();
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
      }
    });
    while (!stopping_) {
      publish();
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    sampler_.join();
  }

  void requestStop() {
    std::lock_guard lock(mutex_);
    stopping_ = true;
  }

private:
  void record() {
    std::lock_guard lock(mutex_);
    ++samples_;
  }
  void publish() {
    std::lock_guard lock(mutex_);
    std::printf("usage %ld\n", samples_);
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
  }

  std::mutex mutex_;
  long samples_ = 0;
  std::atomic<bool> stopping_{false};
  std::thread sampler_;
};

static UsageMeter meter;

static void onTerminate(int) { meter.requestStop(); } // expect: unsafe-signal-handler 'onTerminate'

int main() {
  std::signal(SIGINT, onTerminate);
  std::signal(SIGTERM, onTerminate);
  meter.run();
  return 0;
}
