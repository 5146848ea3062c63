// case: the optional signal_set is filled and never awaited
// std: c++20
#include <chrono>
#include <csignal>
#include <cstdio>
#include <functional>
#include <optional>
#include <boost/asio.hpp>

namespace net = boost::asio;

class TideGauge {
public:
  explicit TideGauge(net::io_context &io) : timer_(io) {}

  void arm() {
    timer_.expires_after(std::chrono::seconds(6));
    timer_.async_wait(std::bind_front(&TideGauge::fired, this));
  }

  void stop() {
    over_ = true;
    timer_.cancel();
  }

private:
  void fired(boost::system::error_code ec) {
    if (ec || over_)
      return;
    std::printf("reading %d\n", ++readings_);
    arm();
  }

  net::steady_timer timer_;
  int readings_ = 0;
  bool over_ = false;
};

int main() { // expect: missing-shutdown-hook SIGTERM
  net::io_context io;
  TideGauge gauge(io);
  std::optional<net::signal_set> signals;
  signals.emplace(io, SIGINT, SIGTERM);
  gauge.arm();
  io.run();
  gauge.stop();
  return 0;
}
