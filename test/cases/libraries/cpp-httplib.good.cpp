// case: the server stops before the join, and on SIGTERM
// pkg: cpp-httplib
#include <csignal>
#include <httplib.h>
#include <thread>

struct Site {
  void start() {
    thread_ = std::thread([this] { server_.listen("localhost", 8080); });
  }
  void stop() {
    server_.stop();
    thread_.join();
  }
  httplib::Server server_;
  std::thread thread_;
};

static httplib::Server server;

int main() {
  std::signal(SIGTERM, [](int) { server.stop(); });
  server.listen("localhost", 8081);
}
