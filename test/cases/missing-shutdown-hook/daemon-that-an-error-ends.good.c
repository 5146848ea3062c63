// case: a daemon's handler ends its loop
#include <poll.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t stopping;
static void on_term(int signal) { stopping = signal; }

int main(void) {
  struct pollfd device = {3, POLLIN, 0};
  char event[16];
  if (daemon(0, 0) != 0)
    return 1;
  signal(SIGTERM, on_term);
  while (!stopping && poll(&device, 1, 1000) >= 0)
    if (device.revents && read(device.fd, event, sizeof event) <= 0)
      break;
  unlink("/run/keys.pid");
  return 0;
}
