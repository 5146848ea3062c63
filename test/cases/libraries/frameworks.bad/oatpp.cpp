#include "stand-ins.h"

int main() { // expect: missing-shutdown-hook main
  oatpp::network::Server server;
  server.run();
}
