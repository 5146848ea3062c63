// case: a server that still listens keeps its run from returning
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
    thread_.join(); // expect: shutdown-hang thread_
  }

private:
  websocketpp::server<websocketpp::config::asio> server_;
  std::thread thread_;
};
