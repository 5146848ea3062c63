// case: the listening thread is joined with no stop, and main has no handler
// pkg: cpp-httplib
#include <csignal>
#include <httplib.h>
#include <thread>

struct Site {
  void start() {
    thread_ = std::thread([this] { server_.listen("localhost", 8080); });
  }
  void stop() {
    thread_.join(); // expect: shutdown-hang thread_
  }
  httplib::Server server_;
  std::thread thread_;
};

static httplib::Server server;

int main() { // expect: missing-shutdown-hook main
  server.listen("localhost", 8081);
}
