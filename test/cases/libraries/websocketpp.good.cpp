// case: the server stops listening before its thread is joined
// std: c++17
#include <thread>
#include <utility>
#include <websocketpp/config/asio_no_tls.hpp>
#include <websocketpp/server.hpp>

class Gateway {
public:
  void start() {
    server_.init_asio();
    server_.listen(9002);
    server_.start_accept();
    thread_ = std::thread([this] { server_.run(); });
  }
  void stop() {
    server_.stop_listening();
    thread_.join();
  }

private:
  websocketpp::server<websocketpp::config::asio> server_;
  std::thread thread_;
};
