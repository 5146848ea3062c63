// case: stop() never awaits the detached thread; it empties the queue itself, under the lock
#include <atomic>
#include <deque>
#include <mutex>
#include <thread>
#include <unistd.h>

class W {
public:
  void start() {
    std::thread([this] {
      while (running_) {
        usleep(1000);
        std::lock_guard<std::mutex> l(m_);
        q_.push_back(1);
      }
    }).detach(); // expect: missing-wait 'start'
  }

  void stop() {
    running_ = false;
    std::lock_guard<std::mutex> l(m_);
    while (!q_.empty())
      q_.pop_front();
  }

private:
  std::atomic<bool> running_{true};
  std::mutex m_;
  std::deque<int> q_;
};
