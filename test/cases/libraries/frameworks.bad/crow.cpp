#include "stand-ins.h"

int main() { // expect: missing-shutdown-hook main
  crow::SimpleApp app;
  app.signal_clear().run();
}
