// case: a socket that cannot be bound is left open, in a loop that returns the one that can
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

int bind_any(const struct addrinfo *all) {
  for (const struct addrinfo *next = all; next; next = next->ai_next) {
    int fd = socket(next->ai_family, next->ai_socktype, 0); // expect: skipped-cleanup 'fd'
    if (fd < 0)
      continue;
    if (bind(fd, next->ai_addr, next->ai_addrlen) == 0)
      return fd;
  }
  return -1;
}
