// case: the flag is cleared by a task that runs on the worker itself

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

class Actor {
  std::mutex m_;
  std::condition_variable cv_;
  std::deque<std::function<void()>> q_;
  bool done_ = false;
  std::thread t_;
  std::function<void()> take() {
    std::unique_lock l(m_);
    cv_.wait(l, [this] { return !q_.empty(); });
    auto f = std::move(q_.front());
    q_.pop_front();
    return f;
  }
public:
  Actor() { t_ = std::thread([this] { while (!done_) take()(); }); }
  void send(std::function<void()> f) { std::lock_guard l(m_); q_.push_back(std::move(f)); cv_.notify_one(); }
  ~Actor() { send([this] { done_ = true; }); t_.join(); }
};
