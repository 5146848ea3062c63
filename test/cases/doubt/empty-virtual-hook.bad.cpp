// case: stop() calls an empty hook that nothing overrides and joins a thread that nobody told to stop

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

class SpoolScanner {
public:
  virtual ~SpoolScanner() = default;

  void start() {
    worker_ = std::thread([this] {
      while (!stopping_) {
        ++scans_;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
      }
    });
  }

  void stop() {
    beforeStop();
    if (worker_.joinable())
      worker_.join(); // expect: shutdown-hang worker_
    std::printf("%ld scans\n", scans_);
  }

protected:
  // A subclass may save its position here.
  virtual void beforeStop() {}

private:
  long scans_ = 0;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
