// case: stop_perpetual does not end run while a connection is open
#include <websocketpp/client.hpp>
#include <websocketpp/config/asio_no_tls_client.hpp>
#include <thread>
class Feed {
public:
  void start(const std::string &uri) {
    client_.init_asio();
    client_.start_perpetual();
    std::error_code error;
    client_.connect(client_.get_connection(uri, error));
    thread_ = std::thread([this] { client_.run(); });
  }
  void stop() { client_.stop_perpetual(); thread_.join(); } // expect: shutdown-hang 'thread_'
private:
  websocketpp::client<websocketpp::config::asio_client> client_;
  std::thread thread_;
};
