// case: stop() joins the flusher before it returns early for an empty buffer

#include <atomic>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <thread>
#include <vector>

class MetricsBuffer {
public:
  void start() {
    flusher_ = std::thread([this] {
      while (!stopping_) {
        flush();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
      }
    });
  }

  void add(double value) {
    std::lock_guard lock(mutex_);
    points_.push_back(value);
  }

  void stop() {
    stopping_ = true;
    flusher_.join();
    if (empty())
      return;
    flush();
  }

private:
  bool empty() {
    std::lock_guard lock(mutex_);
    return points_.empty();
  }
  void flush() {
    std::lock_guard lock(mutex_);
    std::printf("%zu points\n", points_.size());
    points_.clear();
  }

  std::mutex mutex_;
  std::vector<double> points_;
  std::atomic<bool> stopping_{false};
  std::thread flusher_;
};
