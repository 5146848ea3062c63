#include <csignal>
#include <pistache/endpoint.h>

struct Site {
  void start() {
    endpoint_.serveThreaded(); // expect: missing-stop endpoint_
  }
  void stop() {}
  Pistache::Http::Endpoint endpoint_;
};

int main() { // expect: missing-shutdown-hook main
  Pistache::Http::Endpoint endpoint;
  endpoint.serve();
}
