#include "stand-ins.h"

int main(int argc, char** argv) {
  return userver::utils::DaemonMain(argc, argv);
}
