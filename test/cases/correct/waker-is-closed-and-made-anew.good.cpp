// case: the stop closes a broken waker only to make it anew
#include <atomic>
#include <thread>

class Waker {
public:
  bool open();
  void close();
  bool ring();
  void sleep();
  void createAgain();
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
      waker_.close();
      waker_.createAgain();
    }
    worker_.join();
  }

private:
  Waker waker_;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
