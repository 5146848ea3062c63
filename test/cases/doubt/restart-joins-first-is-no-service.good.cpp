// case: announce() ends any earlier thread before it starts the next; main calls it once and ends by itself
#include <atomic>
#include <thread>
struct A {
  ~A() { stop(); }
  void announce() { stop(); on_ = true; t_ = std::thread([this] { while (on_) std::this_thread::yield(); }); }
  void stop() { on_ = false; if (t_.joinable()) t_.join(); }
  std::atomic<bool> on_{false};
  std::thread t_;
};
int main() { A a; a.announce(); }
