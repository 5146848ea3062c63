// case: SIGTERM ends the main loop and the service stops
// std: c++20
// verdict: clean

#include <chrono>
#include <csignal>
#include <cstdio>
#include <stop_token>
#include <thread>

class Heartbeat {
public:
  void start() {
    worker_ = std::jthread([](std::stop_token stop) {
      while (!stop.stop_requested()) {
        std::puts("alive");
        std::this_thread::sleep_for(std::chrono::seconds(1));
      }
    });
  }
  void stop() {
    worker_.request_stop();
    worker_.join();
  }

private:
  std::jthread worker_;
};

static volatile std::sig_atomic_t stopRequested = 0;

int main() {
  std::signal(SIGINT, [](int) { stopRequested = 1; });
  std::signal(SIGTERM, [](int) { stopRequested = 1; });
  Heartbeat heartbeat;
  heartbeat.start();
  while (!stopRequested)
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  heartbeat.stop();
}
