// case: a guard holds the loop, objects outlive stop() or their context, and SIGTERM is swallowed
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
    thread_.join(); // expect: shutdown-hang thread_
  }
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> guard_ = asio::make_work_guard(io_);
  std::thread thread_;
};

struct Heartbeat {
  explicit Heartbeat(asio::io_context& io) : timer_(io) {}
  void start() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](auto error) { // expect: missing-stop timer_
      if (!error && !done_) start();
    });
  }
  void stop() {}
  bool done_ = false;
  asio::steady_timer timer_;
};

struct Batch {
  void start() {
    asio::post(pool_, [this] { log_.append("done"); });
  }
  asio::thread_pool pool_{2};
  std::string log_; // expect: shutdown-order log_
};

struct Gate {
  explicit Gate(asio::io_context& io) : acceptor_(io) {}
  void start() {
    acceptor_.async_accept([this](auto error, asio::ip::tcp::socket) { // expect: missing-stop acceptor_
      if (!error) start();
    });
  }
  void stop() {}
  asio::ip::tcp::acceptor acceptor_;
};

int main() { // expect: missing-shutdown-hook main
  asio::io_context io;
  Gate gate(io);
  gate.start();
  asio::signal_set signals(io, SIGINT, SIGTERM);
  io.run();
}
