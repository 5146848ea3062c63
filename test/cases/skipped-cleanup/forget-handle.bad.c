// case: on a send error the descriptor is set to -1 without a close
#include <unistd.h>
#include <sys/socket.h>

struct conn {
  int fd;
};

int conn_open(struct conn *c) {
  c->fd = socket(AF_INET, SOCK_STREAM, 0);
  return c->fd < 0 ? -1 : 0;
}

int conn_send(struct conn *c) {
  if (send(c->fd, "x", 1, 0) < 0) {
    c->fd = -1; // expect: skipped-cleanup 'fd'
    return -1;
  }
  return 0;
}

void conn_close(struct conn *c) {
  if (c->fd >= 0)
    close(c->fd);
  c->fd = -1;
}
