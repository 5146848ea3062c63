// case: the daemon's signal_set is never awaited

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <csignal>

class Daemon {
public:
  int run() {
    arm();
    io_.run();
    return 0;
  }
private:
  void arm() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](std::error_code e) { if (!e) arm(); });
  }
  asio::io_context io_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer timer_{io_};
};
int main() { return Daemon().run(); } // expect: missing-shutdown-hook main
