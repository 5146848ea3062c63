#include "stand-ins.h"
#include <thread>

int main() { // expect: missing-shutdown-hook main
  folly::EventBase base;
  std::jthread worker([](std::stop_token token) { while (!token.stop_requested()) {} });
  base.loopForever();
}
