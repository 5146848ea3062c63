// case: the classes of asio.good.cpp, in Boost's namespace
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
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
  boost::asio::io_context io_;
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> guard_ =
      boost::asio::make_work_guard(io_);
  std::thread thread_;
};

struct Heartbeat {
  explicit Heartbeat(boost::asio::io_context& io) : timer_(io) {}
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
  boost::asio::steady_timer timer_;
};

struct Batch {
  void start() {
    boost::asio::post(pool_, [this] { log_.append("done"); });
  }
  std::string log_;
  boost::asio::thread_pool pool_{2};
};

struct Gate {
  explicit Gate(boost::asio::io_context& io) : acceptor_(io) {}
  void start() {
    acceptor_.async_accept([this](auto error, boost::asio::ip::tcp::socket) {
      if (!error) start();
    });
  }
  void stop() { acceptor_.close(); }
  boost::asio::ip::tcp::acceptor acceptor_;
};

int main() {
  boost::asio::io_context io;
  Gate gate(io);
  gate.start();
  boost::asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&](auto, int) { gate.stop(); });
  io.run();
}
