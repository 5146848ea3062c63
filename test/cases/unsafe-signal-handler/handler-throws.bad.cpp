// case: a throw allocates its exception
#include <csignal>

struct Interrupted {};

static void interrupt(int) {
  throw Interrupted(); // expect: unsafe-signal-handler throws an exception
}

int main() { std::signal(SIGINT, interrupt); }
