// case: a program that ends by itself needs no hook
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

int main() {
  Heartbeat heartbeat;
  heartbeat.start();
  for (int page = 0; page < 3; ++page)
    std::printf("page %d\n", page);
  heartbeat.stop();
}
