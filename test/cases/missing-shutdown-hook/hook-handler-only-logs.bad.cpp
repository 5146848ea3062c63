// case: the SIGTERM handler only logs, and main joins an endless thread
#include <atomic>
#include <csignal>
#include <cstdio>
#include <thread>
#include <unistd.h>
static int logfd;
static char last[8];
static void h(int) { write(logfd, last, 8); }
int main() { // expect: missing-shutdown-hook its SIGTERM handler does nothing that ends it
  signal(SIGTERM, h);
  std::thread t([] {
    for (;;)
      sleep(1);
  });
  t.join();
}
