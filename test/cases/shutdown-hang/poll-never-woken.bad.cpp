// case: the thread sleeps in poll() without a time limit, and stop() never writes to the wake-up pipe
#include <atomic>
#include <poll.h>
#include <thread>
#include <unistd.h>

class Watcher {
public:
  void start() {
    if (::pipe(wakeUp_) != 0)
      return;
    watcher_ = std::thread([this] {
      while (!stopping_) {
        pollfd wanted{wakeUp_[0], POLLIN, 0};
        ::poll(&wanted, 1, -1);
      }
    });
  }
  void stop() {
    stopping_ = true;
    if (watcher_.joinable())
      watcher_.join(); // expect: shutdown-hang 'watcher_'
    ::close(wakeUp_[0]);
    ::close(wakeUp_[1]);
  }

private:
  int wakeUp_[2] = {-1, -1};
  std::atomic<bool> stopping_{false};
  std::thread watcher_;
};
