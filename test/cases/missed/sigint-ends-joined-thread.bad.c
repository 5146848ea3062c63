// case: main joins a thread that runs until SIGINT, or until its input ends
#include <pthread.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

int decode(int fd);

static volatile sig_atomic_t quit;
static int feed;

static void on_interrupt(int number) { quit = number; }

static void *receive(void *unused) {
  while (!quit)
    if (decode(feed) < 0)
      break;
  return unused;
}

int main(void) { // miss: missing-shutdown-hook only SIGINT
  pthread_t receiver;
  signal(SIGINT, on_interrupt);
  feed = socket(AF_INET, SOCK_DGRAM, 0);
  pthread_create(&receiver, 0, receive, 0);
  pthread_join(receiver, 0);
  return close(feed);
}
