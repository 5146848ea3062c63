// case: the wait is timed, so the flag needs no notify

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

class Sampler {
  std::mutex m_;
  std::condition_variable cv_;
  std::atomic<bool> end_{false};
  std::thread t_;
public:
  Sampler() { t_ = std::thread([this] { std::unique_lock l(m_); while (!end_) cv_.wait_for(l, std::chrono::milliseconds(20)); }); }
  ~Sampler() { end_ = true; t_.join(); }
};
