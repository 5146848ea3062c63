// case: stop() only asks the blocking start() to return; start() stops its janitor on the way out of its loop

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
  // Blocks until stop() is called from another thread.
  void start() {
    janitor_.start();
    for (;;) {
      if (stopRequested_) {
        janitor_.stop();
        return;
      }
      ++generation_;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
  }

  void stop() { stopRequested_ = true; }

private:
  std::atomic<bool> stopRequested_{false};
  long generation_ = 0;
  Janitor janitor_;
};
