// case: the worker only tries the mutex that is held over the join

#include <atomic>
#include <mutex>
#include <thread>

class Trimmer {
  std::mutex m_;
  std::atomic<bool> on_{true};
  int spare_ = 0;
  std::thread t_;
public:
  Trimmer() : t_([this] { while (on_) { std::unique_lock l(m_, std::try_to_lock); if (l) spare_ = 0; } }) {}
  ~Trimmer() { std::lock_guard l(m_); on_ = false; t_.join(); }
};
