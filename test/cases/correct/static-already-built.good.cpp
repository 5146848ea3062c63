// case: main builds the singleton before it installs the handler, which then only sets a flag
#include <atomic>
#include <csignal>
#include <thread>

struct Hub {
  std::atomic<bool> leaving{false};
  std::thread loop;
  Hub() : loop([this] { while (!leaving) std::this_thread::yield(); }) {}
};

Hub &hub() {
  static Hub only;
  return only;
}

void on_term(int) { hub().leaving = true; }

int main() {
  hub();
  std::signal(SIGTERM, on_term);
  hub().loop.join();
}
