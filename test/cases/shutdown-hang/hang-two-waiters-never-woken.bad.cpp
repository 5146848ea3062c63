// case: The destructor sets the flag and joins two workers without notifying the condition variables they sleep on.

#include <condition_variable>
#include <mutex>
#include <thread>

class Laundry {
public:
  Laundry() {
    washer_ = std::thread(&Laundry::wash, this);
    dryer_ = std::thread(&Laundry::dry, this);
  }

  ~Laundry() {
    {
      std::lock_guard<std::mutex> hold(guard_);
      closed_ = true;
    }
    washer_.join(); // expect: shutdown-hang 'washer_'
    dryer_.join(); // expect: shutdown-hang 'dryer_'
  }

  void dropOff() {
    std::lock_guard<std::mutex> hold(guard_);
    ++dirty_;
    dirtyArrived_.notify_one();
  }

private:
  void wash() {
    std::unique_lock<std::mutex> hold(guard_);
    while (!closed_) {
      if (dirty_ == 0) {
        dirtyArrived_.wait(hold);
        continue;
      }
      --dirty_;
      ++wet_;
      wetArrived_.notify_one();
    }
  }

  void dry() {
    std::unique_lock<std::mutex> hold(guard_);
    while (!closed_) {
      wetArrived_.wait(hold, [this] { return closed_ || wet_ > 0; });
      wet_ = 0;
    }
  }

  std::mutex guard_;
  std::condition_variable dirtyArrived_, wetArrived_;
  int dirty_ = 0, wet_ = 0;
  bool closed_ = false;
  std::thread washer_, dryer_;
};
