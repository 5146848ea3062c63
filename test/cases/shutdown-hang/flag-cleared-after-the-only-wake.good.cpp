// case: stop() clears the flag first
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
    handling_ = false;
    inbox_.put(0);
    if (handler_.joinable())
      handler_.join();
  }

private:
  Inbox inbox_;
  long total_ = 0;
  std::atomic<bool> handling_{true};
  std::thread handler_;
};
