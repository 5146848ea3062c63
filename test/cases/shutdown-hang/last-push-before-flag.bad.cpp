// case: the only notify is in a last push(), before the flag is cleared
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

class W {
public:
  W()
      : t_([this] {
          std::unique_lock<std::mutex> l(m_);
          while (running_) {
            cv_.wait(l, [this] { return !running_ || !q_.empty(); });
            q_.clear();
          }
        }) {}

  void push(int x) {
    std::lock_guard<std::mutex> l(m_);
    q_.push_back(x);
    cv_.notify_one();
  }

  ~W() {
    push(0);
    {
      std::lock_guard<std::mutex> l(m_);
      running_ = false;
    }
    t_.join(); // expect: shutdown-hang 't_'
  }

private:
  std::atomic<bool> running_{true};
  std::mutex m_;
  std::condition_variable cv_;
  std::deque<int> q_;
  std::thread t_;
};
