// case: the wrapper's destructor would join, but its owner has detached the thread first
#include <atomic>
#include <functional>
#include <thread>

class Thread {
public:
  explicit Thread(std::function<void()> job) : thread_(job) {}
  ~Thread() {
    if (thread_.joinable())
      thread_.join();
  }
  void letGo() {
    if (thread_.joinable())
      thread_.detach();
  }

private:
  std::thread thread_;
};

class Clock {
public:
  ~Clock() { query_.letGo(); } // expect: missing-wait detached

private:
  std::atomic<long> offset_{0};
  Thread query_{[this] { offset_ = 1; }};
};
