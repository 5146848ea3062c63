#include "stand-ins.h"
#include <csignal>
#include <thread>

namespace {
struct Quitter : folly::AsyncSignalHandler {
  explicit Quitter(folly::EventBase* base) : AsyncSignalHandler(base), base_(base) {}
  void signalReceived(int) noexcept override { base_->terminateLoopSoon(); }
  folly::EventBase* base_;
};
}

int main() {
  folly::EventBase base;
  std::jthread worker([](std::stop_token token) { while (!token.stop_requested()) {} });
  Quitter quitter(&base);
  quitter.registerSignalHandler(SIGTERM);
  base.loopForever();
}
