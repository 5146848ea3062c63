// case: faults behind the less common calls of one library
// std: c++20
#include <atomic>
#include <future>
#include <thread>

// The worker sleeps in atomic wait, and stop() stores the flag without notifying.
namespace atomic_wait_no_notify {
class Standby {
public:
  void start() {
    worker_ = std::thread([this] {
      released_.wait(false);
      ++handovers_;
    });
  }
  void stop() {
    released_.store(true);
    worker_.join(); // expect: shutdown-hang worker_
  }

private:
  std::atomic<bool> released_{false};
  int handovers_ = 0;
  std::thread worker_;
};
}

// The worker waits for a promise that stop() never fulfils.
namespace promise_never_set {
class Lease {
public:
  void start() {
    worker_ = std::thread([this] {
      ended_.wait();
      held_ = false;
    });
  }
  void stop() { worker_.join(); } // expect: shutdown-hang worker_

private:
  bool held_ = true;
  std::promise<void> end_;
  std::future<void> ended_ = end_.get_future();
  std::thread worker_;
};
}
