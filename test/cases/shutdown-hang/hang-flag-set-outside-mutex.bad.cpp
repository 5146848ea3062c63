// case: The stop flag is set and notified without the mutex, so a worker between its predicate check and its sleep misses it and join blocks.

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

class MailRoom {
public:
  explicit MailRoom(int staff) {
    for (int i = 0; i < staff; ++i)
      sorters_.emplace_back([this] { sort(); });
  }

  ~MailRoom() {
    closing_ = true;
    bell_.notify_all();
    for (auto &sorter : sorters_)
      sorter.join(); // expect: shutdown-hang 'sorters_'
  }

  void deliver() {
    std::lock_guard<std::mutex> hold(guard_);
    ++sacks_;
    bell_.notify_one();
  }

private:
  void sort() {
    std::unique_lock<std::mutex> hold(guard_);
    for (;;) {
      bell_.wait(hold, [this] { return closing_ || sacks_ > 0; });
      if (closing_)
        return;
      --sacks_;
    }
  }

  std::mutex guard_;
  std::condition_variable bell_;
  std::atomic<bool> closing_{false};
  int sacks_ = 0;
  std::vector<std::thread> sorters_;
};
