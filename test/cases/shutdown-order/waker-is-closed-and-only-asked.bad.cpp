// case: the stop closes a broken waker, and the call that follows does not make it anew
#include <atomic>
#include <thread>

class Waker {
public:
  bool open();
  void close();
  bool ring();
  void sleep();
  void logError();
};

class Listener {
public:
  void start() {
    waker_.open();
    worker_ = std::thread([this] { while (!stopping_) waker_.sleep(); });
  }
  void stop() {
    stopping_ = true;
    if (!waker_.ring()) {
      waker_.close(); // expect: shutdown-order 'waker_'
      waker_.logError();
    }
    worker_.join();
  }

private:
  Waker waker_;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
