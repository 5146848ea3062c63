// case: a macro joins before the loop is told to end

#include <atomic>
#include <chrono>
#include <thread>

#define SAFE_JOIN(t) do { if ((t).joinable()) (t).join(); } while (0)
class LinkProbe {
public:
  ~LinkProbe() { Stop(); }
  void Start() { probe_ = std::thread([this] { while (up_) std::this_thread::sleep_for(std::chrono::milliseconds(20)); }); }
  void Stop() {
    SAFE_JOIN(probe_); // expect: shutdown-hang probe_
    up_ = false;
  }
private:
  std::atomic_bool up_{true};
  std::thread probe_;
};
