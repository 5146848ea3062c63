// case: a thread reads a WebSocket that the shutdown never closes
#include <atomic>
#include <utility>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <thread>

namespace beast = boost::beast;

class Feed {
public:
  void start(const boost::asio::ip::tcp::endpoint &peer) {
    beast::get_lowest_layer(ws_).connect(peer);
    ws_.handshake("localhost", "/");
    reader_ = std::thread([this] {
      while (!stopping_) ws_.read(buffer_);
    });
  }
  void stop() {
    stopping_ = true;
    reader_.join(); // expect: shutdown-hang reader_
  }

private:
  boost::asio::io_context io_;
  beast::websocket::stream<beast::tcp_stream> ws_{io_};
  beast::flat_buffer buffer_;
  std::atomic<bool> stopping_{false};
  std::thread reader_;
};
