// case: the flag is written in a helper whose only caller holds the mutex

#include <condition_variable>
#include <mutex>
#include <thread>

class Ledger {
  enum class Phase { Open, Closed } phase_ = Phase::Open;
  std::mutex m_;
  std::condition_variable cv_;
  std::thread t_;
  void enter(Phase p) { phase_ = p; cv_.notify_all(); }
public:
  Ledger() { t_ = std::thread([this] { std::unique_lock l(m_); cv_.wait(l, [this] { return phase_ != Phase::Open; }); }); }
  ~Ledger() {
    { std::lock_guard l(m_); enter(Phase::Closed); }
    t_.join();
  }
};
