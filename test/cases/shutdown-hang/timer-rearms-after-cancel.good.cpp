// case: the handler returns on a cancel, so the loop runs out of work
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
    thread_.join();
  }

private:
  void arm() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](const boost::system::error_code &error) {
      if (error)
        return;
      ++beats_;
      arm();
    });
  }

  boost::asio::io_context context_;
  boost::asio::steady_timer timer_;
  long beats_ = 0;
  std::thread thread_;
};
