// case: the std::function is emptied before the join
#include <atomic>
#include <functional>
#include <thread>

class A {
  std::function<void()> cb_;
  std::atomic<bool> stop_{false};
  std::thread t_;

public:
  A(std::function<void()> f) : cb_(f) {
    t_ = std::thread([this] {
      while (!stop_)
        cb_();
    });
  }

  ~A() {
    stop_ = true;
    cb_ = nullptr; // expect: shutdown-order 'cb_'
    t_.join();
  }
};
