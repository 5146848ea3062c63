// case: the SIGTERM handler calls exit(), which skips main's locals, so the relay is never stopped or flushed
// std: c++20

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

class PagerRelay {
public:
  ~PagerRelay() { stop(); }
  void start() {
    active_ = true;
    sender_ = std::thread([this] {
      while (active_) {
        outbox_ = 0;
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
      }
    });
  }
  void pollInbox() {
    ++outbox_;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  void stop() {
    if (!active_.exchange(false))
      return;
    sender_.join();
    std::printf("flushed %d pages\n", outbox_.exchange(0));
  }

private:
  std::atomic<bool> active_{false};
  std::atomic<int> outbox_{0};
  std::thread sender_;
};

static void trapSignals() {
  for (int number : {SIGINT, SIGTERM})
    std::signal(number, [](int) { std::exit(EXIT_SUCCESS); });
}

int main() { // expect: missing-shutdown-hook 'main'
  trapSignals();
  PagerRelay relay;
  relay.start();
  for (;;)
    relay.pollInbox();
}
