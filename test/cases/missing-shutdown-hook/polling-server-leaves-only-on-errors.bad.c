// case: a server accepts in an inner loop, and only an error ends its poll loop
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t quit;

int main(void) { // expect: missing-shutdown-hook SIGTERM
  int listener = socket(AF_INET, SOCK_STREAM, 0);
  listen(listener, 8);
  while (!quit) {
    struct pollfd ready[4] = {{.fd = listener, .events = POLLIN}};
    int count = poll(ready, 4, 1000);
    if (count < 0 && errno != EINTR)
      break;
    for (int i = 0; i < count; i++)
      close(accept(listener, 0, 0));
  }
  close(listener);
  return 0;
}
