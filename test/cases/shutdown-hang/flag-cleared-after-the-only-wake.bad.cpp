// case: stop() clears the flag only after the one wake-up of the queue, so the thread can wait again
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <unistd.h>

class Inbox {
public:
  void put(int item) {
    std::lock_guard<std::mutex> hold(lock_);
    items_.push_back(item);
    filled_.notify_one();
  }
  int take() {
    std::unique_lock<std::mutex> hold(lock_);
    filled_.wait(hold, [this] { return !items_.empty(); });
    int item = items_.front();
    items_.pop_front();
    return item;
  }

private:
  std::mutex lock_;
  std::condition_variable filled_;
  std::deque<int> items_;
};

class Clerk {
public:
  Clerk() {
    handler_ = std::thread([this] {
      while (handling_)
        total_ += inbox_.take();
    });
  }
  ~Clerk() { stop(); }
  void stop() {
    inbox_.put(0);
    handling_ = false;
    if (handler_.joinable())
      handler_.join(); // expect: shutdown-hang 'handler_'
  }

private:
  Inbox inbox_;
  long total_ = 0;
  std::atomic<bool> handling_{true};
  std::thread handler_;
};
