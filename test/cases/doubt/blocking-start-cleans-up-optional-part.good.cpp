// case: stop() only asks the blocking start() to return; start() then stops the janitor if it started one

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

class Janitor {
public:
  void start() {
    sweeper_ = std::thread([this] {
      while (!done_) {
        std::puts("sweep");
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
  }
  void stop() {
    done_ = true;
    sweeper_.join();
  }

private:
  std::atomic<bool> done_{false};
  std::thread sweeper_;
};

class CacheDaemon {
public:
  explicit CacheDaemon(bool evict) : evict_(evict) {}

  // Blocks until stop() is called from another thread.
  void start() {
    if (evict_)
      janitor_.start();
    while (!stopRequested_) {
      ++generation_;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    if (evict_)
      janitor_.stop();
  }

  void stop() { stopRequested_ = true; }

private:
  const bool evict_;
  std::atomic<bool> stopRequested_{false};
  long generation_ = 0;
  Janitor janitor_;
};
