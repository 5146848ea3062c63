// case: the faults of asio.bad.cpp, in Boost's namespace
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
    thread_.join(); // expect: shutdown-hang thread_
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
    timer_.async_wait([this](auto error) { // expect: missing-stop timer_
      if (!error && !done_) start();
    });
  }
  void stop() {}
  bool done_ = false;
  boost::asio::steady_timer timer_;
};

struct Batch {
  void start() {
    boost::asio::post(pool_, [this] { log_.append("done"); });
  }
  boost::asio::thread_pool pool_{2};
  std::string log_; // expect: shutdown-order log_
};

struct Gate {
  explicit Gate(boost::asio::io_context& io) : acceptor_(io) {}
  void start() {
    acceptor_.async_accept([this](auto error, boost::asio::ip::tcp::socket) { // expect: missing-stop acceptor_
      if (!error) start();
    });
  }
  void stop() {}
  boost::asio::ip::tcp::acceptor acceptor_;
};

int main() { // expect: missing-shutdown-hook main
  boost::asio::io_context io;
  Gate gate(io);
  gate.start();
  boost::asio::signal_set signals(io, SIGINT, SIGTERM);
  io.run();
}
