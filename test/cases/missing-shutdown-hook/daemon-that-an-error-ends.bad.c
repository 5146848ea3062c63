// case: a daemon is a service, though an error can end its loop and it has no socket
#include <poll.h>
#include <unistd.h>

int main(void) { // expect: missing-shutdown-hook SIGTERM
  struct pollfd device = {3, POLLIN, 0};
  char event[16];
  if (daemon(0, 0) != 0)
    return 1;
  while (poll(&device, 1, 1000) >= 0)
    if (device.revents && read(device.fd, event, sizeof event) <= 0)
      break;
  unlink("/run/keys.pid");
  return 0;
}
