// case: the worker's only wait is a start gate that the constructor opens
// std: c++20

#include <atomic>
#include <chrono>
#include <semaphore>
#include <thread>

class Warmup {
  std::binary_semaphore gate_{0};
  std::atomic<bool> on_{true};
  std::thread t_;
public:
  Warmup() {
    t_ = std::thread([this] { gate_.acquire(); while (on_) std::this_thread::sleep_for(std::chrono::milliseconds(5)); });
    gate_.release();
  }
  ~Warmup() { on_ = false; t_.join(); }
};
