// case: run returns once perpetual mode is off and the connection is closed
#include <websocketpp/client.hpp>
#include <websocketpp/config/asio_no_tls_client.hpp>
#include <thread>
class Feed {
public:
  void start(const std::string &uri) {
    client_.init_asio();
    client_.start_perpetual();
    std::error_code error;
    feed_ = client_.connect(client_.get_connection(uri, error));
    thread_ = std::thread([this] { client_.run(); });
  }
  void stop() { client_.stop_perpetual(); client_.close(feed_, 1000, ""); thread_.join(); }
private:
  websocketpp::client<websocketpp::config::asio_client> client_;
  websocketpp::connection_hdl feed_;
  std::thread thread_;
};
