// case: the shutdown ends the loops of the coroutines
// std: c++20
#define ASIO_HAS_CO_AWAIT 1
#define ASIO_HAS_STD_COROUTINE 1
#include <utility>
#include <asio.hpp>

class Heartbeat {
public:
  explicit Heartbeat(asio::io_context &io) : timer_(io) {}
  void start() { asio::co_spawn(timer_.get_executor(), beat(), asio::detached); }
  void stop() {
    timer_.cancel();
    beats_ = 0;
  }

private:
  asio::awaitable<void> beat() {
    for (;;) {
      timer_.expires_after(std::chrono::seconds(1));
      co_await timer_.async_wait(asio::use_awaitable);
      ++beats_;
    }
  }

  asio::steady_timer timer_;
  long beats_ = 0;
};

class Sampler {
public:
  explicit Sampler(asio::io_context &io) : io_(io) {}
  void start() { asio::co_spawn(io_, sample(), asio::detached); }
  void stop() {
    stopping_ = true;
  }

private:
  asio::awaitable<void> sample() {
    asio::steady_timer pause(io_);
    while (!stopping_) {
      pause.expires_after(std::chrono::seconds(1));
      co_await pause.async_wait(asio::use_awaitable);
      ++samples_;
    }
  }

  asio::io_context &io_;
  bool stopping_ = false;
  long samples_ = 0;
};
