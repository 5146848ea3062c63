// case: a socket that the project's own function opens is leaked by an early return
#include <sys/socket.h>
#include <unistd.h>

static int dial(const struct sockaddr *to) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  if (fd < 0)
    return -1;
  if (connect(fd, to, sizeof *to) != 0) {
    close(fd);
    return -1;
  }
  return fd;
}

int ask(const struct sockaddr *to, char *answer) {
  int peer = dial(to);
  if (peer < 0)
    return -1;
  if (recv(peer, answer, 64, 0) < 0)
    return -1; // expect: skipped-cleanup 'peer'
  close(peer);
  return 0;
}
