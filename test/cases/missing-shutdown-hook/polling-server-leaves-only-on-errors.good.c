// case: a server accepts in an inner loop, and SIGTERM ends its poll loop
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t quit;
static void on_term(int number) { quit = number; }

int main(void) {
  int listener = socket(AF_INET, SOCK_STREAM, 0);
  listen(listener, 8);
  signal(SIGTERM, on_term);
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
