// case: each function closes its descriptor, returns it, or leaves it to a library
#include <netdb.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

int dial(const struct addrinfo *addresses) {
  const struct addrinfo *next;
  int peer = -1;
  for (next = addresses; next; next = next->ai_next) {
    peer = socket(next->ai_family, SOCK_STREAM, 0);
    if (peer < 0)
      continue;
    if (connect(peer, next->ai_addr, next->ai_addrlen) == 0)
      break;
    close(peer);
  }
  if (!next)
    return -1;
  return peer;
}

int open_log(const struct sockaddr *address, FILE **stream) {
  int peer = socket(AF_INET, SOCK_STREAM, 0);
  if (peer < 0)
    return -1;
  if (connect(peer, address, sizeof *address) < 0)
    goto fail;
  *stream = fdopen(peer, "w");
  return 0;
fail:
  close(peer);
  return -1;
}
