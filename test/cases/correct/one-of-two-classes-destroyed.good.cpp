// case: the pointer holds one class or the other, and each ends in a right order
#include <asio.hpp>
#include <memory>

struct Route {
  virtual ~Route() = default;
  asio::io_context io;
};
struct Direct : Route {};
struct Timed : Route {
  asio::steady_timer expiry{io};
};

class Router {
public:
  explicit Router(bool timed) {
    if (!timed) {
      route_ = std::make_unique<Direct>();
      return;
    }
    auto made = std::make_unique<Timed>();
    made->expiry.async_wait([](std::error_code) {});
    route_ = std::move(made);
  }

private:
  std::unique_ptr<Route> route_;
};
