// case: the handler ignores the cancel, so the loop never runs out of work
#include <boost/asio.hpp>
#include <thread>

class Beacon {
public:
  Beacon() : timer_(context_) {
    arm();
    thread_ = std::thread([this] { context_.run(); });
  }
  ~Beacon() {
    boost::asio::post(context_, [this] { timer_.cancel(); });
    thread_.join(); // expect: shutdown-hang 'thread_'
  }

private:
  void arm() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](const boost::system::error_code &error) {
      ++beats_;
      arm();
    });
  }

  boost::asio::io_context context_;
  boost::asio::steady_timer timer_;
  long beats_ = 0;
  std::thread thread_;
};
