// case: a jthread sleeps in a plain condition variable that its stop request cannot wake
// std: c++20

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

class Outbox {
public:
  void post() { std::lock_guard l(m_); ++pending_; cv_.notify_one(); }
  Outbox() {
    drainer_ = std::jthread([this](std::stop_token st) {
      std::unique_lock l(m_);
      while (!st.stop_requested()) {
        cv_.wait(l, [&] { return pending_ > 0; });
        pending_ = 0;
      }
    });
  }
private:
  std::mutex m_;
  std::condition_variable cv_;
  int pending_ = 0;
  std::jthread drainer_; // expect: shutdown-hang drainer_
};
