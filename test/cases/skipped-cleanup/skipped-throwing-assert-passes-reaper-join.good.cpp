// case: the reaper is joined before anything that can throw
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

void InvariantHolds(bool holds, const char *text, int line) {
  if (holds)
    return;
  throw std::logic_error(std::string(text) + " at " + std::to_string(line));
}
#define INVARIANT(x) InvariantHolds(bool(x), #x, __LINE__)

struct Wire { int id = 0; };

class WirePool {
public:
  WirePool() { reaper_ = std::thread(&WirePool::ReapLoop, this); }
  ~WirePool() noexcept {
    try {
      Shutdown();
    } catch (...) {
    }
  }
  std::shared_ptr<Wire> Lend() {
    std::lock_guard lock(mutex_);
    auto wire = std::make_shared<Wire>();
    lent_.insert(wire);
    return wire;
  }
  void TakeBack(const std::shared_ptr<Wire> &wire) {
    std::lock_guard lock(mutex_);
    lent_.erase(wire);
    spare_.push_back(wire);
  }
  void Shutdown() {
    {
      std::lock_guard lock(mutex_);
      closing_ = true;
    }
    wake_.notify_all();
    if (reaper_.joinable())
      reaper_.join();
    spare_.clear();
    INVARIANT(lent_.empty());
  }

private:
  void ReapLoop() {
    std::unique_lock lock(mutex_);
    while (!wake_.wait_for(lock, std::chrono::seconds(1), [this] { return closing_; }))
      spare_.clear();
  }
  std::mutex mutex_;
  std::condition_variable wake_;
  bool closing_ = false;
  std::set<std::shared_ptr<Wire>> lent_;
  std::vector<std::shared_ptr<Wire>> spare_;
  std::thread reaper_;
};
