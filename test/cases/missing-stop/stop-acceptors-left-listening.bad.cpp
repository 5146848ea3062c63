// case: stop() halts the event loop but never closes the acceptors, so the ports keep taking connections afterwards.

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <list>
#include <thread>
#include <vector>

class BadgeGateway {
  using tcp = boost::asio::ip::tcp;

public:
  ~BadgeGateway() { stop(); }

  void start(const std::vector<tcp::endpoint> &addresses) {
    for (const auto &address : addresses) {
      tcp::acceptor door(io_);
      door.open(address.protocol());
      door.bind(address);
      door.listen(); // expect: missing-stop 'doors_'
      doors_.push_back(std::move(door));
    }
    for (auto &door : doors_)
      admitNext(door);
    loop_ = std::thread([this] { io_.run(); });
  }

  void stop() {
    io_.stop();
    if (loop_.joinable())
      loop_.join();
  }

private:
  void admitNext(tcp::acceptor &door) {
    door.async_accept([this, &door](boost::system::error_code error, tcp::socket) {
      if (error)
        return;
      ++admitted_;
      admitNext(door);
    });
  }

  boost::asio::io_context io_;
  std::list<tcp::acceptor> doors_;
  unsigned long admitted_ = 0;
  std::thread loop_;
};
