// case: The destructor tells the worker to quit and joins it.

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

class ErrandQueue {
public:
  ErrandQueue() : courier_([this] { serve(); }) {}

  ~ErrandQueue() {
    quit();
    if (courier_.joinable())
      courier_.join();
  }

  void add(std::function<void()> errand) {
    std::lock_guard<std::mutex> hold(guard_);
    errands_.push_back(std::move(errand));
    changed_.notify_one();
  }

  void quit() {
    std::lock_guard<std::mutex> hold(guard_);
    open_ = false;
    changed_.notify_one();
  }

private:
  void serve() {
    std::unique_lock<std::mutex> hold(guard_);
    for (;;) {
      changed_.wait(hold, [this] { return !open_ || !errands_.empty(); });
      if (!open_)
        return;
      auto errand = std::move(errands_.front());
      errands_.pop_front();
      hold.unlock();
      errand();
      hold.lock();
    }
  }

  std::mutex guard_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> errands_;
  bool open_ = true;
  std::thread courier_;
};
