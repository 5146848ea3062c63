// case: the derived class holds a shared_mutex while its base joins a worker that reads under it

#include <atomic>
#include <cstdio>
#include <functional>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <thread>

class Looper {
protected:
  void launch(std::function<void()> f) { thread_ = std::thread([this, f] { while (on_) f(); }); }
  void halt() { on_ = false; if (thread_.joinable()) thread_.join(); } // expect: shutdown-hang thread_
private:
  std::atomic<bool> on_{true};
  std::thread thread_;
};
class RouteTable : Looper {
public:
  RouteTable() { launch([this] { std::shared_lock l(tableLock_); std::printf("%zu\n", routes_.size()); }); }
  ~RouteTable() {
    std::unique_lock l(tableLock_);
    halt();
    routes_.clear();
  }
private:
  std::shared_mutex tableLock_;
  std::map<int, int> routes_;
};
