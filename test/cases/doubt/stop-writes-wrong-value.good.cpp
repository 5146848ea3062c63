// case: stop() writes true to stopped_, so the timer does not re-arm

#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <cstdio>

// Lives as long as the event loop runs, and is used only on that loop.
class TokenRefresher {
public:
  explicit TokenRefresher(asio::io_context &io) : timer_(io) {}

  void start() {
    stopped_ = false;
    schedule();
  }

  void stop() {
    stopped_ = true;
    std::printf("refreshed %d times\n", refreshes_);
  }

private:
  void schedule() {
    timer_.expires_after(std::chrono::milliseconds(50));
    timer_.async_wait([this](std::error_code failed) {
      if (failed || stopped_)
        return;
      ++refreshes_;
      schedule();
    });
  }

  asio::steady_timer timer_;
  bool stopped_ = true;
  int refreshes_ = 0;
};
