// case: a failed connect frees the new struct and not its socket
#include <netinet/in.h>
#include <stdlib.h>
#include <unistd.h>

struct conn {
  int fd;
};

struct conn *dial(const struct sockaddr *a, socklen_t n) {
  struct conn *c = malloc(sizeof *c);
  c->fd = socket(AF_INET, SOCK_STREAM, 0);
  if (connect(c->fd, a, n) < 0) {
    free(c); // expect: skipped-cleanup 'fd'
    return NULL;
  }
  return c;
}

void hangup(struct conn *c) {
  close(c->fd);
  free(c);
}
