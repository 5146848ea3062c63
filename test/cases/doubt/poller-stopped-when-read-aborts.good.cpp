// case: stop() closes the socket; the aborted read then calls linkDown(), which stops the keep-alive

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <cstdio>

class KeepAlive {
public:
  explicit KeepAlive(asio::io_context &io) : timer_(io) {}
  void start() {
    active_ = true;
    arm();
  }
  void stop() {
    active_ = false;
    timer_.cancel();
  }

private:
  void arm() {
    timer_.expires_after(std::chrono::milliseconds(50));
    timer_.async_wait([this](std::error_code failed) {
      if (failed || !active_)
        return;
      std::puts("alive");
      arm();
    });
  }
  asio::steady_timer timer_;
  bool active_ = false;
};

// Lives as long as the event loop runs, and is used only on that loop.
class PresenceClient {
public:
  explicit PresenceClient(asio::io_context &io) : socket_(io), keepAlive_(io) {}

  void start(const asio::ip::tcp::endpoint &broker) {
    socket_.connect(broker);
    readNext();
    keepAlive_.start();
  }
  void stop() {
    std::error_code ignored;
    socket_.close(ignored);
  }

private:
  void readNext() {
    socket_.async_read_some(asio::buffer(inbox_), [this](std::error_code failed, std::size_t) {
      if (failed)
        linkDown();
      else
        readNext();
    });
  }
  void linkDown() { keepAlive_.stop(); }

  asio::ip::tcp::socket socket_;
  KeepAlive keepAlive_;
  std::array<char, 256> inbox_{};
};
