// case: the function that opens the socket also keeps it, to close it later
#include <sys/socket.h>
#include <unistd.h>

int last_dialled = -1;

static int dial(const struct sockaddr *to) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  if (fd < 0)
    return -1;
  if (connect(fd, to, sizeof *to) != 0) {
    close(fd);
    return -1;
  }
  last_dialled = fd;
  return fd;
}

int ask(const struct sockaddr *to, char *answer) {
  int peer = dial(to);
  if (peer < 0)
    return -1;
  if (recv(peer, answer, 64, 0) < 0)
    return -1;
  close(peer);
  return 0;
}
