// case: the handler holds a weak_ptr, so it does nothing if the tunnel went away after its timer expired

#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <map>
#include <memory>

using Clock = std::chrono::steady_clock;

class Tunnel : public std::enable_shared_from_this<Tunnel> {
public:
  explicit Tunnel(asio::io_context &io) : idle_(io) {}
  ~Tunnel() { idle_.cancel(); }

  void watchIdle(Clock::time_point deadline) {
    idle_.expires_at(deadline);
    idle_.async_wait([weak = weak_from_this()](std::error_code error) {
      if (error == asio::error::operation_aborted)
        return;
      if (auto self = weak.lock())
        ++self->timeouts_;
    });
  }

private:
  asio::steady_timer idle_;
  int timeouts_ = 0;
};

class Router {
public:
  void build(int id, Clock::time_point deadline) {
    tunnels_[id] = std::make_shared<Tunnel>(io_);
    tunnels_[id]->watchIdle(deadline);
  }
  void runUntilSweep(Clock::time_point when) {
    asio::steady_timer sweep(io_, when);
    sweep.async_wait([this](std::error_code) { tunnels_.clear(); });
    io_.run();
  }

private:
  asio::io_context io_;
  std::map<int, std::shared_ptr<Tunnel>> tunnels_;
};

int main() {
  Router router;
  auto now = Clock::now();
  router.build(1, now);
  router.runUntilSweep(now - std::chrono::milliseconds(1));
}
