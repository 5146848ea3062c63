// case: the worker clears running_ when it ends, and stop() then skips the join
#include <atomic>
#include <thread>
#include <stdio.h>
#include <unistd.h>

class Tail {
  std::atomic<bool> running_{false};
  std::thread t_;

public:
  ~Tail() { stop(); }

  void start() {
    running_ = true;
    t_ = std::thread([this] {
      while (running_ && access("spool", 0) == 0)
        puts("x");
      running_ = false;
    });
  }

  void stop() {
    if (!running_.exchange(false))
      return; // expect: skipped-cleanup 't_'
    if (t_.joinable())
      t_.join();
  }
};
