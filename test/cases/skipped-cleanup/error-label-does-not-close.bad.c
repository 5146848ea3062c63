// case: the error label frees the addresses, but leaves the socket open
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

int bind_udp(struct addrinfo *address) {
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (fd < 0)
    goto error;
  if (bind(fd, address->ai_addr, address->ai_addrlen) != 0)
    goto error; // expect: skipped-cleanup 'fd'
  freeaddrinfo(address);
  return fd;
error:
  freeaddrinfo(address);
  return -1;
}

int bind_and_close(struct addrinfo *address) {
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (fd < 0)
    goto error;
  if (bind(fd, address->ai_addr, address->ai_addrlen) != 0)
    goto error;
  return fd;
error:
  if (fd >= 0)
    close(fd);
  return -1;
}

int last_error(void);

int probe(struct addrinfo *address, int *out) {
  int status = 0;
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (fd < 0)
    return -1;
  if (bind(fd, address->ai_addr, address->ai_addrlen) != 0) {
    status = last_error();
    goto done;
  }
  *out = fd;
done:
  if (status != 0)
    close(fd);
  return status;
}
