// case: the flag is cleared before the macro joins

#include <atomic>
#include <chrono>
#include <thread>

#define SAFE_JOIN(t) do { if ((t).joinable()) (t).join(); } while (0)
class LinkProbe {
public:
  ~LinkProbe() { Stop(); }
  void Start() { probe_ = std::thread([this] { while (up_) std::this_thread::sleep_for(std::chrono::milliseconds(20)); }); }
  void Stop() {
    up_ = false;
    SAFE_JOIN(probe_);
  }
private:
  std::atomic_bool up_{true};
  std::thread probe_;
};
