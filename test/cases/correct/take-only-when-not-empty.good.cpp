// case: the only consumer takes an item only when there is one, so it never sleeps
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

class Inbox {
  std::mutex m_;
  std::condition_variable filled_;
  std::deque<int> items_;

public:
  void put(int v) {
    std::lock_guard<std::mutex> l(m_);
    items_.push_back(v);
    filled_.notify_one();
  }

  bool empty() {
    std::lock_guard<std::mutex> l(m_);
    return items_.empty();
  }

  int take() {
    std::unique_lock<std::mutex> l(m_);
    while (items_.empty())
      filled_.wait(l);
    int v = items_.front();
    items_.pop_front();
    return v;
  }
};

class Pump {
  Inbox inbox_;
  std::atomic<bool> on_{true};
  std::thread worker_;

public:
  Pump()
      : worker_([this] {
          while (on_) {
            if (!inbox_.empty())
              inbox_.take();
            std::this_thread::yield();
          }
        }) {}

  void post(int v) { inbox_.put(v); }

  ~Pump() {
    on_ = false;
    worker_.join();
  }
};
