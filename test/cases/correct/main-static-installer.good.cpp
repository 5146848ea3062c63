// case: a static object's constructor installs the handler before main
// std: c++20

#include <chrono>
#include <csignal>
#include <stop_token>
#include <thread>

struct Termination {
  Termination() { std::signal(SIGTERM, &Termination::note); }
  static void note(int) { flag = 1; }
  static bool requested() { return flag != 0; }
  static inline volatile std::sig_atomic_t flag = 0;
};
static Termination termination;
int main() {
  std::jthread work([](std::stop_token s) { while (!s.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(50)); });
  do std::this_thread::sleep_for(std::chrono::milliseconds(100)); while (!Termination::requested());
}
