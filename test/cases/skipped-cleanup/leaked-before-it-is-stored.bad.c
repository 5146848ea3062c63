// case: a socket is leaked before it is stored in the caller's struct
#include <sys/socket.h>
#include <unistd.h>

struct link {
  int fd;
};

int link_dial(struct link *link, const struct sockaddr *peer, socklen_t size) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  if (fd < 0)
    return -1;
  if (connect(fd, peer, size) < 0)
    return -1; // expect: skipped-cleanup 'fd'
  link->fd = fd;
  return 0;
}
