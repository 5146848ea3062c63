#include "poller.h"
#include <csignal>
#include <unistd.h>

static volatile std::sig_atomic_t done = 0;
static void installHandlers() { std::signal(SIGPIPE, SIG_IGN); }

int main() { // expect-project: missing-shutdown-hook main
  installHandlers();
  Poller poller;
  poller.start();
  while (!done)
    sleep(1);
  poller.stop();
  return 0;
}
