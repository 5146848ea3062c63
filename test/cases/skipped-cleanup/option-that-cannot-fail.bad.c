// case: of two leaks, the one after bind() is reported, since that call can fail
#include <sys/socket.h>
#include <unistd.h>

int open_port(const struct sockaddr *address) {
  const int on = 1;
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (fd < 0)
    return -1;
  if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0)
    return -1;
  if (bind(fd, address, sizeof *address) != 0) {
    return -1; // expect: skipped-cleanup 'fd'
  }
  return fd;
}
