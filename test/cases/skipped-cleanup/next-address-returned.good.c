// case: each socket that cannot be bound is closed before the next is tried
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

int bind_any(const struct addrinfo *all) {
  for (const struct addrinfo *next = all; next; next = next->ai_next) {
    int fd = socket(next->ai_family, next->ai_socktype, 0);
    if (fd < 0)
      continue;
    if (bind(fd, next->ai_addr, next->ai_addrlen) == 0)
      return fd;
    close(fd);
  }
  return -1;
}
