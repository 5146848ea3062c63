// case: the mutex held over the join is one the worker never takes

#include <atomic>
#include <mutex>
#include <thread>

class Tally {
  std::mutex control_, data_;
  std::atomic<bool> on_{true};
  long n_ = 0;
  std::thread t_;
public:
  Tally() { t_ = std::thread([this] { while (on_) { std::lock_guard l(data_); ++n_; } }); }
  void stop() { std::lock_guard l(control_); on_ = false; if (t_.joinable()) t_.join(); }
  ~Tally() { stop(); }
};
