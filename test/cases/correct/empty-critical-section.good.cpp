// case: passing through the mutex between the store and the notify loses no wake-up

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

class Parker {
  std::mutex m_;
  std::condition_variable cv_;
  std::atomic<bool> end_{false};
  std::thread t_;
public:
  Parker() { t_ = std::thread([this] { std::unique_lock l(m_); cv_.wait(l, [this] { return end_.load(); }); }); }
  ~Parker() {
    end_ = true;
    { std::lock_guard fence(m_); }
    cv_.notify_all();
    t_.join();
  }
};
