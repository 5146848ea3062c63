#include <thread>
#include <unistd.h>

extern "C" void log_line(const char *text);

int main() { // expect-project: missing-shutdown-hook never handles SIGTERM
  log_line("starting");
  std::thread poller([] {
    for (;;)
      sleep(1);
  });
  poller.join();
}
