// case: each refused socket is closed before the next try
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <sys/socket.h>
#include <netdb.h>

struct dial_opts {
  const char *host;
  const char *service;
  int timeout_s;
  int keepalive;
};

#define DIAL_LOG(o, what) fprintf(stderr, "%s:%s: %s\n", (o)->host, (o)->service, what)

static void tune(int fd, const struct dial_opts *o) {
  struct timeval tv = {o->timeout_s, 0};
  setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &tv, sizeof tv);
  if (o->keepalive)
    setsockopt(fd, SOL_SOCKET, SO_KEEPALIVE, &o->keepalive, sizeof o->keepalive);
}

static int dial_any(const struct dial_opts *o) {
  struct addrinfo hints = {.ai_socktype = SOCK_STREAM}, *list;
  int found = -1;
  int rc = getaddrinfo(o->host, o->service, &hints, &list);
  if (rc) {
    DIAL_LOG(o, gai_strerror(rc));
    return -1;
  }
  for (struct addrinfo *ai = list; ai; ai = ai->ai_next) {
    int fd = socket(ai->ai_family, ai->ai_socktype, ai->ai_protocol);
    if (fd < 0)
      continue;
    tune(fd, o);
    if (connect(fd, ai->ai_addr, ai->ai_addrlen) < 0) {
      DIAL_LOG(o, strerror(errno));
      close(fd);
      continue;
    }
    found = fd;
    break;
  }
  freeaddrinfo(list);
  return found;
}

int notify_peer(const struct dial_opts *o, const char *line) {
  int conn = dial_any(o);
  if (conn < 0)
    return -1;
  ssize_t n = send(conn, line, strlen(line), MSG_NOSIGNAL);
  close(conn);
  return n < 0 ? -1 : 0;
}
