// case: share() hands out one more owner of the router, so dropping it destroys nothing
#include <atomic>
#include <memory>
#include <thread>

struct Router : std::enable_shared_from_this<Router> {
  std::atomic<int> routes{0};
  std::shared_ptr<Router> share() {
    std::shared_ptr<Router> self;
    if (routes) self = shared_from_this();
    return self;
  }
  void withdraw() { auto self = share(); }
};

class Beacon {
public:
  Beacon() : thread_([this] { while (!quit_) ++router_->routes; }) {}
  void stop() {
    quit_ = true;
    router_->withdraw();
    thread_.join();
  }

private:
  std::atomic<bool> quit_{false};
  std::shared_ptr<Router> router_ = std::make_shared<Router>();
  std::thread thread_;
};
