// case: the run helper's signal_set lists SIGTERM too and its handler closes the server

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/signal_set.hpp>
#include <csignal>
#include <cstdio>

class TurnstileServer {
public:
  explicit TurnstileServer(asio::io_context &io) : acceptor_(io) {}

  void open() {
    const asio::ip::tcp::endpoint where(asio::ip::address_v4::loopback(), 0);
    acceptor_.open(where.protocol());
    acceptor_.bind(where);
    acceptor_.listen();
    acceptNext();
  }
  void close() {
    acceptor_.close();
    std::printf("flushed %ld entries\n", entries_);
  }

private:
  void acceptNext() {
    acceptor_.async_accept([this](std::error_code failed, asio::ip::tcp::socket) {
      if (failed)
        return;
      ++entries_;
      acceptNext();
    });
  }
  asio::ip::tcp::acceptor acceptor_;
  long entries_ = 0;
};

template <typename Server> void runUntilInterrupted() {
  asio::io_context io;
  Server server(io);
  asio::signal_set interrupts{io, SIGINT, SIGTERM};
  interrupts.async_wait([&](std::error_code failed, int) {
    if (!failed)
      server.close();
  });
  server.open();
  io.run();
}

int main() {
  runUntilInterrupted<TurnstileServer>();
  return 0;
}
