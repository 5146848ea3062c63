// case: a function that returns its socket has only lent it to the unseen helper
#include <sys/socket.h>

void set_nonblocking(int fd);

int open_port(const struct sockaddr *address, socklen_t size) {
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (fd < 0)
    return -1;
  set_nonblocking(fd);
  if (bind(fd, address, size) != 0)
    return -1; // expect: skipped-cleanup 'fd'
  return fd;
}
