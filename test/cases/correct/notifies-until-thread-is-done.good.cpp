// case: flag without mutex but notify repeated until the worker is done
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <thread>
#include <mutex>
#include <condition_variable>
#include <atomic>

class R {
  std::mutex m_;
  std::condition_variable c_;
  std::atomic<bool> q_{false}, done_{false};
  std::thread t_;

public:
  R() {
    t_ = std::thread([this] {
      std::unique_lock l(m_);
      while (!q_)
        c_.wait(l);
      done_ = true;
    });
  }

  ~R() {
    q_ = true;
    while (!done_) {
      c_.notify_all();
      std::this_thread::yield();
    }
    t_.join();
  }
};
