// case: the guard, timer, pool and acceptor end in order, and the signal set is awaited
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <string>
#include <thread>

struct Runner {
  void start() {
    thread_ = std::thread([this] { io_.run(); });
  }
  void stop() {
    guard_.reset();
    thread_.join();
  }
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> guard_ = asio::make_work_guard(io_);
  std::thread thread_;
};

struct Heartbeat {
  explicit Heartbeat(asio::io_context& io) : timer_(io) {}
  void start() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](auto error) {
      if (!error && !done_) start();
    });
  }
  void stop() {
    done_ = true;
    timer_.cancel();
  }
  bool done_ = false;
  asio::steady_timer timer_;
};

struct Batch {
  void start() {
    asio::post(pool_, [this] { log_.append("done"); });
  }
  std::string log_;
  asio::thread_pool pool_{2};
};

struct Gate {
  explicit Gate(asio::io_context& io) : acceptor_(io) {}
  void start() {
    acceptor_.async_accept([this](auto error, asio::ip::tcp::socket) {
      if (!error) start();
    });
  }
  void stop() { acceptor_.close(); }
  asio::ip::tcp::acceptor acceptor_;
};

int main() {
  asio::io_context io;
  Gate gate(io);
  gate.start();
  asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&](auto, int) { gate.stop(); });
  io.run();
}
