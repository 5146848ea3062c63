// case: MutexLock with a Condition locks too, so the join is made under a mutex that the work takes
#include <absl/synchronization/mutex.h>
#include <thread>
class Worker {
public:
  void start() { thread_ = std::thread([this] { run(); }); }
  void stop() {
    absl::MutexLock hold(&mu_, absl::Condition(&idle_));
    quit_ = true;
    thread_.join(); // expect: shutdown-hang 'thread_'
  }
private:
  void run() { for (;;) { absl::MutexLock hold(&mu_); if (quit_) return; ++turns_; } }
  absl::Mutex mu_;
  bool idle_ = true, quit_ = false;
  long turns_ = 0;
  std::thread thread_;
};
