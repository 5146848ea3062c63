// case: post() takes nothing once the flag is cleared, so it wakes nobody
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

class Herald {
public:
  Herald() : worker_([this] { run(); }) {}
  ~Herald() {
    {
      std::lock_guard<std::mutex> hold(mutex_);
      open_ = false;
    }
    post(0);
    worker_.join(); // expect: shutdown-hang 'worker_'
  }

  void post(int item) {
    std::lock_guard<std::mutex> hold(mutex_);
    if (!open_)
      return;
    news_.push_back(item);
    changed_.notify_one();
  }

private:
  void run() {
    std::unique_lock<std::mutex> hold(mutex_);
    while (open_) {
      changed_.wait(hold, [this] { return !open_ || !news_.empty(); });
      news_.clear();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<int> news_;
  bool open_ = true;
  std::thread worker_;
};
