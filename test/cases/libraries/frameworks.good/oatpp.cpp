#include "stand-ins.h"
#include <csignal>

static oatpp::network::Server server;

int main() {
  std::signal(SIGTERM, [](int) { server.stop(); });
  server.run();
}
