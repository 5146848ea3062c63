// case: atomic::wait is never woken on stop
// std: c++20
#include <atomic>
#include <thread>

class A {
  std::atomic<bool> stop_{false}, dirty_{false};
  std::thread t_;

public:
  A() {
    t_ = std::thread([this] {
      while (!stop_) {
        dirty_.wait(false);
        dirty_ = false;
      }
    });
  }

  void invalidate() {
    dirty_ = true;
    dirty_.notify_one();
  }

  ~A() {
    stop_ = true;
    t_.join(); // expect: shutdown-hang 't_'
  }
};
