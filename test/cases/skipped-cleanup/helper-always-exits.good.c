// case: the helper before the return ends the process, though it is not declared noreturn
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

static void leave(void) { exit(1); }

void fatal(const char *why) {
  if (why) {
    perror(why);
    leave();
  } else {
    abort();
  }
}

int open_port(const struct sockaddr *at, socklen_t size) {
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (fd < 0)
    return -1;
  if (bind(fd, at, size) != 0) {
    fatal("bind");
    return -1;
  }
  return fd;
}
