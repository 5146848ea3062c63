// case: the wait is given the stop token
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
        cv_.wait(l, st, [&] { return pending_ > 0; });
        pending_ = 0;
      }
    });
  }
private:
  std::mutex m_;
  std::condition_variable_any cv_;
  int pending_ = 0;
  std::jthread drainer_;
};
