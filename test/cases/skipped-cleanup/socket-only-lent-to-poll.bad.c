// case: the socket is only lent to poll(), so a timeout leaks it
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

static int await(int fd) {
  struct pollfd fds[1];
  fds[0].fd = fd;
  fds[0].events = POLLOUT;
  return poll(fds, 1, 1000);
}

int dial(const struct sockaddr *to, socklen_t size) {
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (fd < 0)
    return -1;
  connect(fd, to, size);
  if (await(fd) <= 0)
    return -1; // expect: skipped-cleanup 'fd'
  return fd;
}

int dial_inline(const struct sockaddr *to, socklen_t size) {
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (fd < 0)
    return -1;
  connect(fd, to, size);
  struct pollfd ready = {fd, POLLOUT, 0};
  if (poll(&ready, 1, 1000) <= 0)
    return -1; // expect: skipped-cleanup 'fd'
  return fd;
}

int dial_assigned(const struct sockaddr *to, socklen_t size) {
  struct pollfd ready;
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (fd < 0)
    return -1;
  connect(fd, to, size);
  ready.fd = fd;
  ready.events = POLLOUT;
  if (poll(&ready, 1, 1000) <= 0)
    return -1; // expect: skipped-cleanup 'fd'
  return fd;
}

int dial_select(const struct sockaddr *to, socklen_t size, struct timeval *limit) {
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (fd < 0)
    return -1;
  connect(fd, to, size);
  fd_set ready;
  FD_ZERO(&ready);
  FD_SET(fd, &ready);
  if (select(fd + 1, 0, &ready, 0, limit) <= 0)
    return -1; // expect: skipped-cleanup 'fd'
  return fd;
}
