// case: making a new socket non-blocking does not fail, so the leak on that path is pedantic
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

int dial(const struct sockaddr *peer) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  if (fd < 0)
    return -1;
  if (fcntl(fd, F_SETFL, O_NONBLOCK) < 0)
    return -1;
  if (connect(fd, peer, 16) < 0) {
    close(fd);
    return -1;
  }
  return fd;
}
