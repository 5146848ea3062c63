// case: the worker moves to Failed, and stop() then skips the join
#include <atomic>
#include <thread>
#include <string.h>
#include <unistd.h>

class D {
  enum class S { Idle, Running, Failed, Stopped };
  std::atomic<S> s_{S::Idle};
  std::thread t_;

  void run() {
    while (s_ == S::Running)
      if (access("/spool", 0)) {
        auto e = S::Running;
        s_.compare_exchange_strong(e, S::Failed);
        return;
      }
  }

public:
  ~D() { stop(); }

  void start() {
    s_ = S::Running;
    t_ = std::thread(&D::run, this);
  }

  void stop() {
    if (s_ != S::Running)
      return; // expect: skipped-cleanup 't_'
    s_ = S::Stopped;
    if (t_.joinable())
      t_.join();
  }
};
