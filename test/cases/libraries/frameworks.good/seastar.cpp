#include "stand-ins.h"

int main(int argc, char** argv) {
  seastar::app_template app;
  return app.run(argc, argv, [] {});
}
