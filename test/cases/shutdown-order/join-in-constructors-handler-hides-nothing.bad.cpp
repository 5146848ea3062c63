// case: the container is cleared while the workers use it
#include <atomic>
#include <deque>
#include <memory>
#include <thread>
#include <vector>

class A {
  std::vector<std::unique_ptr<std::deque<int>>> qs_;
  std::atomic<bool> stop_{false};
  std::thread t_;

  void run() {
    auto &q = *qs_[0];
    while (!stop_)
      q.push_back(1);
  }

public:
  A() {
    qs_.push_back(std::make_unique<std::deque<int>>());
    try {
      t_ = std::thread(&A::run, this);
    } catch (...) {
      stop_ = true;
      wait();
      throw;
    }
  }

  ~A() {
    stop_ = true;
    qs_.clear(); // expect: shutdown-order 'qs_'
    wait();
  }

private:
  void wait() {
    if (t_.joinable())
      t_.join();
  }
};
