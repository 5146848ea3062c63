// case: a loop that waits for input until SIGINT is a service, though an error ends it too
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t leaving;
static void leave(int number) { leaving = number != 0; }

int main(void) { // expect: missing-shutdown-hook SIGINT
  struct pollfd watched = {socket(AF_INET, SOCK_DGRAM, 0), POLLIN, 0};
  signal(SIGINT, leave);
  while (!leaving) {
    if (poll(&watched, 1, 100) > 0 && watched.revents != POLLIN) break;
  }
  close(watched.fd);
}
