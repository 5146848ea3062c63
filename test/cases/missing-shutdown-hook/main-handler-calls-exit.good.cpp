// case: the SIGTERM handler sets a flag that ends main's loop, after which the relay is stopped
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

static volatile std::sig_atomic_t leaving = 0;

static void trapSignals() {
  for (int number : {SIGINT, SIGTERM})
    std::signal(number, [](int) { leaving = 1; });
}

int main() {
  trapSignals();
  PagerRelay relay;
  relay.start();
  while (!leaving)
    relay.pollInbox();
}
