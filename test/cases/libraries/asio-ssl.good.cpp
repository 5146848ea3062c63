// case: shutting down the socket within a TLS stream ends the read
#include <asio.hpp>
#include <asio/ssl.hpp>
#include <atomic>
#include <thread>

class Tunnel {
public:
  void start(const asio::ip::tcp::endpoint &peer) {
    stream_.lowest_layer().connect(peer);
    stream_.handshake(asio::ssl::stream_base::client);
    reader_ = std::thread([this] {
      while (!stopping_) stream_.read_some(asio::buffer(bytes_));
    });
  }
  void stop() {
    stopping_ = true;
    stream_.lowest_layer().shutdown(asio::socket_base::shutdown_both);
    reader_.join();
  }

private:
  asio::io_context io_;
  asio::ssl::context tls_{asio::ssl::context::tls_client};
  asio::ssl::stream<asio::ip::tcp::socket> stream_{io_, tls_};
  char bytes_[512];
  std::atomic<bool> stopping_{false};
  std::thread reader_;
};
