// case: the helper tests what the flag was before it was cleared
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

class Herald {
public:
  Herald() : worker_([this] { run(); }) {}
  ~Herald() {
    std::unique_lock<std::mutex> hold(mutex_);
    const bool wasOpen = open_;
    open_ = false;
    wakeIf(wasOpen);
    hold.unlock();
    worker_.join();
  }

  void wakeIf(bool needed) {
    if (!needed)
      return;
    changed_.notify_all();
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
