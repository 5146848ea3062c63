#include "stand-ins.h"
#include <csignal>

int main() {
  crow::SimpleApp app;
  app.signal_clear().signal_add(SIGTERM).run();
}
