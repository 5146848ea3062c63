// case: a stop_callback wakes the plain condition variable
// std: c++20

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

class Standby {
  std::mutex m_;
  std::condition_variable cv_;
  std::jthread t_;
public:
  Standby() : t_([this](std::stop_token s) {
    std::stop_callback wake(s, [this] { std::lock_guard l(m_); cv_.notify_all(); });
    std::unique_lock l(m_);
    cv_.wait(l, [&] { return s.stop_requested(); });
  }) {}
};
