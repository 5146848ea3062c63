// case: loops open the next socket without closing the last one
#include <netdb.h>
#include <stddef.h>
#include <sys/socket.h>
#include <unistd.h>

int dial(const struct addrinfo *addresses) {
  int fd = -1;
  for (const struct addrinfo *a = addresses; a; a = a->ai_next) {
    fd = socket(a->ai_family, SOCK_STREAM, 0); // expect: skipped-cleanup 'fd'
    if (fd < 0)
      continue;
    if (connect(fd, a->ai_addr, a->ai_addrlen) == 0)
      break;
//+    close(fd);
//+    fd = -1;
  }
  return fd;
}

void greet(int listener) {
  for (;;) {
    int peer = accept(listener, NULL, NULL); // expect: skipped-cleanup 'peer'
    if (peer < 0)
      return;
    if (send(peer, "hello", 5, 0) < 0) { // note: assuming
//+      close(peer);
      continue; // note: goes on without closing it
    }
    close(peer);
  }
}
