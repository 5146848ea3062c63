// case: only the second signal exits at once
// std: c++20

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stop_token>
#include <thread>

static std::atomic<int> seen{0};
extern "C" void onSignal(int) { if (seen.fetch_add(1) > 0) std::_Exit(1); }
int main() {
  std::signal(SIGTERM, onSignal);
  std::jthread work([](std::stop_token s) { while (!s.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(50)); });
  while (seen == 0) std::this_thread::sleep_for(std::chrono::milliseconds(100));
}
