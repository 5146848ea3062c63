// case: the table lists SIGTERM
// std: c++20

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

static std::atomic<bool> quit{false};
static void trapSignals() {
  for (int s : {SIGINT, SIGHUP, SIGTERM}) std::signal(s, [](int) { quit = true; });
}
int main() {
  trapSignals();
  std::thread beat([] { while (!quit) { std::puts("beat"); std::this_thread::sleep_for(std::chrono::milliseconds(100)); } });
  while (!quit) std::this_thread::sleep_for(std::chrono::milliseconds(50));
  beat.join();
}
