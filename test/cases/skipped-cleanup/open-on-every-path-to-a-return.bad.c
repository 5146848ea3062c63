// case: a return behind several conditions leaks the socket on every path to it
#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

int dial(const struct sockaddr *to, socklen_t size, int timeout) {
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (fd < 0)
    return -1;
  int status = connect(fd, to, size);
  if (status != 0) {
    if (timeout <= 0 || errno != EINPROGRESS) {
      close(fd);
      return -2;
    }
    if (timeout > 100) {
      struct pollfd ready = {.events = POLLOUT};
      status = poll(&ready, 1, timeout);
      if (status == 0) {
        return -3; // expect: skipped-cleanup 'fd'
      }
    }
  }
  return fd;
}
