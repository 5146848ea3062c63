// case: SIGTERM is handled as SIGINT is
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t done = 0;
static void finish(int) { done = 1; }

int main() { // expect: missing-shutdown-hook SIGINT
  signal(SIGINT, finish);
//+  signal(SIGTERM, finish);
  const int fd = socket(AF_INET, SOCK_DGRAM, 0);
  while (!done)
    send(fd, "", 1, 0);
  close(fd);
}
