// case: main sleeps for ever and no signal reaches the shutdown method
// std: c++20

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

int main() { // expect: missing-shutdown-hook main
  Heartbeat heartbeat;
  heartbeat.start();
  for (;;)
    std::this_thread::sleep_for(std::chrono::hours(1));
}
