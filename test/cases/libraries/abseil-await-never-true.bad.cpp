// case: Mutex::Await has no time limit, and nothing makes its condition true at shutdown
#include <absl/synchronization/mutex.h>
#include <thread>
class Worker {
public:
  void start() { thread_ = std::thread([this] { run(); }); }
  void submit() { absl::MutexLock hold(&mu_); ready_ = true; }
  void stop() {
    { absl::MutexLock hold(&mu_); quit_ = true; }
    thread_.join(); // expect: shutdown-hang 'thread_'
  }
private:
  void run() {
    absl::MutexLock hold(&mu_);
    while (!quit_) { mu_.Await(absl::Condition(&ready_)); ready_ = false; }
  }
  absl::Mutex mu_;
  bool ready_ = false, quit_ = false;
  std::thread thread_;
};
