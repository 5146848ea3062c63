// case: before C++17 a returned shared_ptr is moved, which takes nothing from the member
// std: c++14
#include <atomic>
#include <memory>
#include <thread>

struct Router : std::enable_shared_from_this<Router> {
  void withdraw() {
    auto self = shared_from_this();
    self->routes = 0;
  }
  std::atomic<int> routes{0};
};

class Beacon {
public:
  void start() {
    thread_ = std::thread([this] {
      while (!quit_) ++router_->routes;
    });
  }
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
