// case: a helper opens a socket for one request, and has no close at all
#include <net/if.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

void bring_up(const char *name) {
  struct ifreq request = {0};
  int control = socket(AF_INET, SOCK_DGRAM, 0); // expect: skipped-cleanup 'control'
  strncpy(request.ifr_name, name, IFNAMSIZ - 1);
  request.ifr_flags = IFF_UP;
  ioctl(control, SIOCSIFFLAGS, &request);
}

int is_reachable(const struct sockaddr *peer, socklen_t size) {
  int probe = socket(AF_INET, SOCK_STREAM, 0); // expect: skipped-cleanup 'probe'
  if (probe < 0)
    return 0;
  return connect(probe, peer, size) == 0;
}

// The bound address is a lock, which is held until the process ends.
int is_only_instance(const struct sockaddr *name, socklen_t size) {
  int lock = socket(AF_UNIX, SOCK_DGRAM, 0);
  return bind(lock, name, size) == 0;
}

void beacon(const struct sockaddr *peer, socklen_t size) {
  int out = socket(AF_INET, SOCK_DGRAM, 0);
  for (;;) {
    sendto(out, "x", 1, 0, peer, size);
    sleep(1);
  }
}

int connected(const struct sockaddr *peer, socklen_t size) {
  int link = socket(AF_INET, SOCK_STREAM, 0);
  connect(link, peer, size);
  return link;
}
