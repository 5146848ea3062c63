// case: the close function returns before close() when the goodbye fails
#include <unistd.h>
#include <sys/socket.h>

struct conn {
  int fd;
};

int conn_open(struct conn *c) {
  c->fd = socket(AF_INET, SOCK_STREAM, 0);
  return c->fd < 0 ? -1 : 0;
}

int conn_close(struct conn *c) {
  if (send(c->fd, "q", 1, 0) < 0)
    return -1; // expect: skipped-cleanup 'fd'
  close(c->fd);
  return 0;
}
