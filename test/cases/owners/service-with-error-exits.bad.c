// case: an error can end the loop too, but it listens, and runs until SIGINT
#include <signal.h>
#include <sys/socket.h>
#include <sys/epoll.h>
#include <unistd.h>

static volatile sig_atomic_t leaving;

static void leave(int number) { leaving = 1; }

int main(void) { // expect: missing-shutdown-hook handles only SIGINT
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  const int events = epoll_create1(0);
  listen(listener, 16);
  signal(SIGINT, leave);
  while (!leaving) {
    struct epoll_event ready;
    if (epoll_wait(events, &ready, 1, 100) < 0)
      break;
  }
  close(listener);
  return 0;
}
